const CATEGORIES = ['devtools.timeline', 'v8.execute'];
const SCRIPT_EVENTS = new Set([
  'EventDispatch',
  'FireAnimationFrame',
  'FunctionCall',
  'RunMicrotasks',
  'TimerFire',
  'HandlePostMessage',
]);

/** The main thread's CPU milliseconds in script, for each frame while `act` runs. Idle frames are left out. */
export async function frameScript(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const isFrame = ({ name, args }) => name === 'TimeStamp' && args.data.message === 'frame';
  const { pid, tid } = traceEvents.find(isFrame);
  const events = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const frames = [0];
  let countedUntil = 0;
  for (const event of events) {
    if (isFrame(event)) frames.push(0);
    if (!SCRIPT_EVENTS.has(event.name) || !event.dur || event.ts < countedUntil) continue;
    frames[frames.length - 1] += (event.tdur ?? event.dur) / 1000;
    countedUntil = event.ts + event.dur;
  }
  // The probe alone stays under this. Counted in, such frames would flatter the percentile.
  return frames.filter((milliseconds) => milliseconds > 0.5);
}
