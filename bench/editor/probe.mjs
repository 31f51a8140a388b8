/** Runs in the page before the editor does. It marks frames for the trace, and logs redraws and workers' traffic. */
export function installProbe() {
  const probe = { frames: [], pointer: [], clicks: [], asks: [], redrawn: [] };
  globalThis.probe = probe;
  const mark = () => {
    console.timeStamp('frame');
    probe.frames.push(performance.now());
    requestAnimationFrame(mark);
  };
  requestAnimationFrame(mark);
  addEventListener('pointermove', ({ buttons }) => buttons && probe.pointer.push(performance.now()), true);
  addEventListener('click', ({ timeStamp }) => probe.clicks.push(timeStamp), true);

  // The map's canvases are clipped whenever they are redrawn. The first holds the art, and the second the mesh.
  const planes = document.getElementsByClassName('konvajs-content');
  const clip = CanvasRenderingContext2D.prototype.clip;
  CanvasRenderingContext2D.prototype.clip = function (...path) {
    const plane = this.canvas.isConnected ? [...(planes[0]?.children ?? [])].indexOf(this.canvas) : -1;
    if (plane >= 0) probe.redrawn.push({ plane, at: performance.now() });
    clip.apply(this, path);
  };

  const routeIn = (name, answer) => {
    if (name === 'continueRoute' && answer) return 'exact';
    if (name !== 'route' || !answer) return undefined;
    if (!answer.route) return 'missing';
    return answer.isSearching ? 'provisional' : 'exact';
  };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const ask = { name: message.argumentList?.[1]?.value, sent: performance.now() };
    const onAnswer = ({ data }) => {
      if (data.id !== message.id) return;
      ask.answered = performance.now();
      ask.unfinished = data.value?.progress !== undefined;
      ask.chunks = data.value?.answer?.chunkCount;
      ask.route = routeIn(ask.name, data.value?.answer);
      this.removeEventListener('message', onAnswer);
    };
    probe.asks.push(ask);
    this.addEventListener('message', onAnswer);
    post.call(this, message, ...rest);
  };
}

/** Milliseconds from a pointer move until the start of the frame that draws an answer of each wanted kind. */
function timeToDraw({ frames, asks }, moved, kinds) {
  const answers = kinds.map((isWanted) => asks.find((ask) => ask.sent >= moved && isWanted(ask))?.answered);
  const drawn = frames.find((frame) => frame >= Math.max(...answers));
  if (drawn === undefined) throw new Error('A move of the stroke was never followed by its mesh or route.');
  return drawn - moved;
}

/** An answer that has no route to draw does not count. */
const SHOWS = {
  mesh: ({ name, unfinished }) => name === 'meshChanges' && !unfinished,
  route: ({ route }) => route === 'exact' || route === 'provisional',
};

/** For each logged pointer move: milliseconds until the named things, of `SHOWS`, have followed it. */
export function followTimes(probed, names) {
  const kinds = names.map((name) => SHOWS[name]);
  return probed.pointer.map((moved) => timeToDraw(probed, moved, kinds));
}

/** Milliseconds from the last pointer move until the cheapest route is drawn. */
export const restTime = (probed) => timeToDraw(probed, probed.pointer.at(-1), [({ route }) => route === 'exact']);
