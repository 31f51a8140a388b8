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

  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const ask = { name: message.argumentList?.[1]?.value, sent: performance.now() };
    const onAnswer = ({ data }) => {
      if (data.id !== message.id) return;
      ask.answered = performance.now();
      ask.unfinished = data.value?.progress !== undefined;
      ask.chunks = data.value?.answer?.chunkCount;
      this.removeEventListener('message', onAnswer);
    };
    probe.asks.push(ask);
    this.addEventListener('message', onAnswer);
    post.call(this, message, ...rest);
  };
}

/** For each logged pointer move: milliseconds until the start of the frame that draws the named queries' answers. */
export function followTimes({ frames, pointer, asks }, names) {
  return pointer.map((moved) => {
    const answers = names.map(
      (name) => asks.find((ask) => ask.name === name && ask.sent >= moved && !ask.unfinished)?.answered,
    );
    const drawn = frames.find((frame) => frame >= Math.max(...answers));
    if (drawn === undefined) throw new Error(`A move of the stroke was never followed by ${names.join(' and ')}.`);
    return drawn - moved;
  });
}
