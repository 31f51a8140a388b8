import { magnitude, type Point } from '../../../core/geometry/point.ts';
import { isInPopup, isTyping } from '../../kernel/focus.ts';

/** Physical key codes, so that the four letters lie together on any layout. */
const DIRECTIONS = [
  { x: 0, y: -1, codes: ['KeyW', 'ArrowUp'], button: 12 },
  { x: 0, y: 1, codes: ['KeyS', 'ArrowDown'], button: 13 },
  { x: -1, y: 0, codes: ['KeyA', 'ArrowLeft'], button: 14 },
  { x: 1, y: 0, codes: ['KeyD', 'ArrowRight'], button: 15 },
];
/** A stick at rest reads a little off its centre. */
const DEAD_ZONE = 0.2;

type Pad = { axes: readonly number[]; buttons: readonly { pressed: boolean }[] };

/** From the held keys, and each pad's left stick and direction pad. Never longer than 1. */
export function steeringOf(held: ReadonlySet<string>, pads: readonly Pad[]): Point {
  const pressed = DIRECTIONS.filter(
    ({ codes, button }) => codes.some((code) => held.has(code)) || pads.some(({ buttons }) => buttons[button]?.pressed),
  );
  const sticks = pads.map(({ axes: [x = 0, y = 0] }) => ({ x, y })).filter(({ x, y }) => magnitude(x, y) > DEAD_ZONE);
  const { x, y } = [...pressed, ...sticks].reduce((sum, each) => ({ x: sum.x + each.x, y: sum.y + each.y }), {
    x: 0,
    y: 0,
  });
  const excess = Math.max(1, magnitude(x, y));
  return { x: x / excess, y: y / excess };
}

/** Call this before the shortcuts start listening: it intercepts their keys while `takesKeys` is true. */
export function readSteering(takesKeys: () => boolean): () => Point {
  const held = new Set<string>();
  function onKeyDown(event: KeyboardEvent): void {
    const { code, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || !DIRECTIONS.some(({ codes }) => codes.includes(code))) return;
    if (!takesKeys() || isTyping(event) || isInPopup(event)) return;
    // Elsewhere the arrows move through lists and tabs.
    if (code.startsWith('Arrow') && !(target instanceof Element && target.matches('body, .map'))) return;
    event.preventDefault();
    held.add(code);
  }
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('keyup', ({ code }) => held.delete(code), { capture: true });
  window.addEventListener('blur', () => held.clear());
  return () => steeringOf(held, navigator.getGamepads?.().filter((pad) => pad !== null) ?? []);
}
