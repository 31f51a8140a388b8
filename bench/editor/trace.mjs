// CPU times of single threads, from Chromium's trace. Other work on the machine moves these far less than the clock.
const CATEGORIES = ['devtools.timeline', 'v8.execute'];
const SCRIPT_EVENTS = new Set([
  'EventDispatch',
  'FireAnimationFrame',
  'FunctionCall',
  'RunMicrotasks',
  'TimerFire',
  'HandlePostMessage',
]);
/** A frame with only the probe's script takes less than this. Counting such frames would lower the percentile. */
const IDLE_MILLISECONDS = 0.5;

const isFrame = ({ name, args }) => name === 'TimeStamp' && args.data.message === 'frame';
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** One thread's milliseconds in script, between each two of its frames. */
function scriptByFrame(events) {
  const frames = [0];
  let countedUntil = 0;
  for (const event of events.toSorted((a, b) => a.ts - b.ts || b.dur - a.dur)) {
    if (isFrame(event)) frames.push(0);
    if (!SCRIPT_EVENTS.has(event.name) || !event.dur || event.ts < countedUntil) continue;
    frames[frames.length - 1] += (event.tdur ?? event.dur) / 1000;
    countedUntil = event.ts + event.dur;
  }
  return frames;
}

/** While `act` runs: the main thread's script in each frame that has any, and all the workers' script. */
export async function traceScript(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.find(isFrame);
  const events = traceEvents.filter(({ pid }) => pid === main.pid);
  const scriptOf = (thread) => scriptByFrame(events.filter(({ tid }) => tid === thread));
  const others = [...new Set(events.map(({ tid }) => tid))].filter((tid) => tid !== main.tid);
  return {
    frames: scriptOf(main.tid).filter((milliseconds) => milliseconds > IDLE_MILLISECONDS),
    workers: sum(others.flatMap(scriptOf)),
  };
}
