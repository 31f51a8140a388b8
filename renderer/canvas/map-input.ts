import type { Point } from '../../core/geometry/point.ts';
import type { Editor } from '../kernel/editor.ts';
import { isTyping } from '../kernel/focus.ts';
import type { ToolPointer } from '../kernel/tools/tool.ts';
import { currentCamera, panned, screenToMap, zoomedAt } from './camera.ts';
import { createWheelReader } from './wheel.ts';

/** Bits of `PointerEvent.buttons`. */
const BUTTON_BITS = { left: 1, right: 2, middle: 4 } as const;

/** Pans and zooms, and passes other pointer events to the active tool. Returns a function that stops listening. */
export function listenToMap(element: HTMLElement, editor: Editor): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const { view, tools } = editor;
  const readWheel = createWheelReader();
  let latest: MouseEvent | null = null;
  let spaceHeld = false;
  let panFrom: Point | null = null;
  let held: ToolPointer['button'] | null = null;

  function mapPoint({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect();
    return screenToMap(currentCamera(editor), view.getState().viewport, { x: clientX - left, y: clientY - top });
  }

  const toolPointer = (event: MouseEvent, keys: MouseEvent | KeyboardEvent = event): ToolPointer => ({
    at: mapPoint(event),
    pixel: 1 / currentCamera(editor).zoom,
    button: held ?? 'left',
    shift: keys.shiftKey,
    ctrl: keys.ctrlKey || keys.metaKey,
    alt: keys.altKey,
  });

  function showPanning(): void {
    element.dataset.pan = panFrom ? 'moving' : spaceHeld ? 'ready' : '';
  }

  function onDown(event: PointerEvent): void {
    if (!event.isPrimary) return;
    latest = event;
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    if (event.buttons & BUTTON_BITS.middle || spaceHeld) {
      panFrom = { x: event.clientX, y: event.clientY };
      showPanning();
    } else if (event.buttons & (BUTTON_BITS.left | BUTTON_BITS.right)) {
      held = event.buttons & BUTTON_BITS.right ? 'right' : 'left';
      tools.down(toolPointer(event));
    }
  }

  function onMove(event: PointerEvent): void {
    if (!event.isPrimary) return;
    latest = event;
    // Otherwise the panel dividers would measure the page on every move of a drag.
    if (panFrom || held) event.preventDefault();
    if (panFrom) {
      const by = { x: event.clientX - panFrom.x, y: event.clientY - panFrom.y };
      panFrom = { x: event.clientX, y: event.clientY };
      view.setState({ camera: panned(currentCamera(editor), by) });
    } else tools.move(toolPointer(event));
  }

  function onUp(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (held && event.type === 'pointerup') tools.up(toolPointer(event));
    else if (held) tools.cancel();
    held = null;
    panFrom = null;
    showPanning();
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    latest = event;
    const camera = currentCamera(editor);
    const move = readWheel(event);
    view.setState({
      camera: 'zoom' in move ? zoomedAt(camera, mapPoint(event), camera.zoom * move.zoom) : panned(camera, move.pan),
    });
  }

  function onKey(event: KeyboardEvent): void {
    if (event.code === 'Space') {
      // Away from the map, Space presses whichever control has the focus.
      spaceHeld =
        event.type === 'keydown' && (latest !== null || document.activeElement === element) && !isTyping(event);
      if (spaceHeld) {
        event.preventDefault();
        element.focus({ preventScroll: true });
      }
      showPanning();
    } else if (latest && ['Shift', 'Control', 'Meta', 'Alt'].includes(event.key))
      tools.move(toolPointer(latest, event));
  }

  // One event changes several stores, and every panel looks at each change that it hears of.
  function batched<Input>(handle: (event: Input) => void) {
    return (event: Input) => editor.batch(() => handle(event));
  }

  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('pointermove', batched(onMove), { signal });
  element.addEventListener('pointerup', onUp, { signal });
  element.addEventListener('pointercancel', onUp, { signal });
  element.addEventListener('wheel', batched(onWheel), { signal, passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  element.addEventListener(
    'pointerleave',
    () => {
      latest = null;
      tools.leave();
    },
    { signal },
  );
  window.addEventListener('keydown', onKey, { signal });
  window.addEventListener('keyup', onKey, { signal });
  window.addEventListener(
    'blur',
    () => {
      spaceHeld = false;
      showPanning();
    },
    { signal },
  );

  // The map can move under a still pointer. The tool gets that as a pointer move.
  const unsubscribe = view.subscribe((now, before) => {
    if (latest && !panFrom && now.camera !== before.camera) tools.move(toolPointer(latest));
  });
  return () => {
    listening.abort();
    unsubscribe();
  };
}
