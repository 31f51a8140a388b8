import type { Point } from '../../core/geometry/point.ts';

type Wheel = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'timeStamp'>;

/** Events closer together than this belong to one swipe, however fast it gets. */
const SWIPE_MILLISECONDS = 200;
/** A swipe starts with less than this many pixels, and a notch of a mouse wheel gives more. */
const NOTCH_PIXELS = 40;
const PIXELS_A_LINE = 40;
/** On macOS a slow notch gives a whole multiple of this. */
const MAC_NOTCH = 4.000244140625;
const ZOOM_A_NOTCH = 1.25;

/** Browsers report a mouse wheel, a trackpad swipe and a pinch as the same event. This tells them apart. */
export function createWheelReader(): (event: Wheel) => { zoom: number } | { pan: Point } {
  let swipedAt = -Infinity;
  return (event) => {
    const unit = event.deltaMode ? PIXELS_A_LINE : 1;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    const notched = !x && (Math.abs(y) >= NOTCH_PIXELS || (y !== 0 && y % MAC_NOTCH === 0));
    const byNotch = { zoom: ZOOM_A_NOTCH ** -Math.sign(y) };
    if (event.ctrlKey || event.metaKey) return notched ? byNotch : { zoom: Math.exp(-y / 100) };
    if (event.shiftKey) return { pan: { x: -(x || y), y: 0 } };
    if (notched && event.timeStamp - swipedAt > SWIPE_MILLISECONDS) return byNotch;
    swipedAt = event.timeStamp;
    return { pan: { x: -x, y: -y } };
  };
}
