// The snippets of docs/multiplayer.md, on the Keep sample.
import { type Connection, createReplica, InputError, type Pack, serveReplica } from 'polku/runtime';
import type { WebSocket, WebSocketServer } from 'ws';

/** Returns the function to call twenty times a second. */
export function host(pack: Pack, server: WebSocketServer): () => void {
  const simulation = pack.scene().createSimulation({ seed: 1 });
  const players = new Map<WebSocket, Connection>();
  server.on('connection', (socket) => {
    const connection = serveReplica(simulation, { units: ['watch'] });
    players.set(socket, connection);
    socket.on('close', () => players.delete(socket));
    socket.on('error', () => socket.terminate());
    socket.on('message', (message: Buffer) => {
      try {
        connection.read(message);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        socket.close(1007, error.message);
      }
    });
  });

  const tick = () => {
    simulation.step(1 / 20);
    for (const [socket, connection] of players) socket.send(connection.write());
  };
  return tick;
}

/** Returns the function to call at each frame. */
export function join(pack: Pack, socket: WebSocket, log: (...parts: unknown[]) => void): (seconds: number) => void {
  const replica = createReplica(pack);
  socket.on('message', (message: Buffer) => {
    replica.read(message);
    socket.send(replica.write());
  });

  replica.order('watch', 'search', { scene: 'Village', x: 688, y: 304 });
  replica.listen((event) => {
    if (event.type === 'order') log(event.refusal ?? 'On our way.');
  });

  const frame = (seconds: number) => {
    replica.step(seconds);
    for (const npc of replica.npcs) log(npc.name, npc.position, npc.animation);
  };
  return frame;
}
