import { namesIn } from '../arguments.ts';
import { InputError } from '../errors.ts';
import { LiveSimulation } from '../simulation/live-simulation.ts';
import type { Simulation } from '../simulation/types.ts';
import { EMPTY_FRAME, type Frame, frameOf } from './frame.ts';
import { readReply, type SentOrder } from './reply.ts';
import { deltaBetween, HISTORY, writeSnapshot } from './snapshot.ts';
import type { Connection, ServeOptions } from './types.ts';
import { malformed } from './wire.ts';

/** The host's end of the connection to one replica. The simulation keeps no reference to it: to disconnect, drop it. */
export function serveReplica(simulation: Simulation, { units = [] }: ServeOptions = {}): Connection {
  if (!(simulation instanceof LiveSimulation)) {
    throw new InputError('serveReplica takes the result of `scene.createSimulation()`.');
  }
  return new HostConnection(simulation, namesIn(units, 'units'));
}

class HostConnection implements Connection {
  /** Sent frames by sequence number, kept while they may still become the base of a delta. */
  private readonly sent = new Map<number, Frame>();
  private sequence = 0;
  private acknowledged = 0;
  /** Answers are repeated until the replica says that it has them. */
  private readonly refusals: (string | null)[] = [];
  private answeredBefore = 0;

  constructor(
    private readonly simulation: LiveSimulation,
    private readonly units: readonly string[],
  ) {}

  write(): Uint8Array<ArrayBuffer> {
    const { sent, acknowledged, answeredBefore, refusals } = this;
    const sequence = ++this.sequence;
    for (const old of sent.keys()) if (old < Math.max(acknowledged, sequence - HISTORY)) sent.delete(old);
    const [base, frame] = [sent.get(acknowledged), frameOf(this.simulation)];
    sent.set(sequence, frame);
    const delta = deltaBetween(base ?? EMPTY_FRAME, frame);
    return writeSnapshot({ ...delta, sequence, base: base ? acknowledged : 0, answeredBefore, refusals });
  }

  read(message: Uint8Array | ArrayBuffer): void {
    const { acknowledged, answered, orders } = readReply(message);
    const given = this.answeredBefore + this.refusals.length;
    if (acknowledged > this.sequence) throw malformed('it acknowledges a snapshot that was never sent');
    if (answered > given) throw malformed('it acknowledges an answer that was never given');
    this.acknowledged = Math.max(this.acknowledged, acknowledged);
    this.answeredBefore += this.refusals.splice(0, answered - this.answeredBefore).length;
    for (const order of orders.slice(given - answered)) this.refusals.push(this.give(order));
  }

  /** Gives the order. Returns why it was refused, or null. */
  private give({ unit, name, target }: SentOrder): string | null {
    const { simulation } = this;
    if (!this.units.includes(unit)) return `This player may not order the unit "${unit}".`;
    const orderTarget = typeof target === 'number' ? simulation.npcs.find(({ id }) => id === target) : target;
    if (orderTarget === undefined) return 'The target is gone.';
    try {
      return simulation.unit(unit).order(name, orderTarget ?? undefined).refusal;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }
}
