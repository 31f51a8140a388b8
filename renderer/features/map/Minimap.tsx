import './minimap.css';
import { type KeyboardEvent, type PointerEvent, useEffect, useRef } from 'react';
import type { Box } from '../../../core/geometry/box.ts';
import { sameItems } from '../../../core/same-items.ts';
import { ArtPainter } from '../../canvas/art/art-painter.ts';
import { currentCamera, panned, screenToMap } from '../../canvas/camera.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { Editor } from '../../kernel/editor.ts';
import { readCanvasTheme } from '../../kernel/overlays/theme.ts';
import { currentTheme } from '../../kernel/theme.ts';
import { currentProject, currentScene, sceneKey } from '../../kernel/view/current.ts';
import { paintGround } from '../objects/index.ts';

// In CSS pixels.
const [MAX_WIDTH, MAX_HEIGHT, MIN_SIDE] = [168, 126, 16];
const KEY_STEP = 80;
/** The minimap is repainted this long after the last edit, and never during a stroke. */
const DEBOUNCE_MILLISECONDS = 250;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export const isMinimapOn = ({ preferences }: Editor) => preferences.getState().minimap !== false;

function boxInView(editor: Editor): Box {
  const [camera, { viewport }] = [currentCamera(editor), editor.view.getState()];
  const [from, to] = [
    { x: 0, y: 0 },
    { x: viewport.width, y: viewport.height },
  ].map((corner) => screenToMap(camera, viewport, corner));
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

/** With all of the scene in view, a minimap would only cover some of it. */
function isNeeded(editor: Editor): boolean {
  if (!isMinimapOn(editor) || !editor.view.getState().camera) return false;
  const [seen, { bounds }] = [boxInView(editor), currentScene(editor)];
  return seen.left > bounds.left || seen.top > bounds.top || seen.right < bounds.right || seen.bottom < bounds.bottom;
}

const zoomFor = ({ left, top, right, bottom }: Box) =>
  Math.min(MAX_WIDTH / (right - left), MAX_HEIGHT / (bottom - top));

function paintScene(editor: Editor, canvas: HTMLCanvasElement): void {
  const scene = currentScene(editor);
  const box = scene.bounds;
  // Tiles shrink evenly only by powers of two. The browser does the rest.
  const scale = 2 ** Math.ceil(Math.log2(zoomFor(box) * devicePixelRatio));
  canvas.width = Math.ceil((box.right - box.left) * scale);
  canvas.height = Math.ceil((box.bottom - box.top) * scale);
  const context = canvas.getContext('2d');
  if (!context) return;
  context.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
  const drawing = { context, box, scale, pixel: 1 / zoomFor(box), theme: readCanvasTheme() };
  new ArtPainter(editor.images, currentProject(editor)).paint(drawing, scene);
  paintGround(drawing, scene, currentProject(editor));
}

/** The minimap comes and goes as the map is zoomed. Its last picture is kept, since painting one takes several frames. */
const lastPictures = new WeakMap<Editor, { inputs: unknown[]; canvas: HTMLCanvasElement }>();

function showScene(editor: Editor, canvas: HTMLCanvasElement, inputs: unknown[]): void {
  const last = lastPictures.get(editor);
  if (!last || !sameItems(last.inputs, inputs)) paintScene(editor, canvas);
  else if (last.canvas !== canvas) {
    Object.assign(canvas, { width: last.canvas.width, height: last.canvas.height });
    canvas.getContext('2d')?.drawImage(last.canvas, 0, 0);
  }
  lastPictures.set(editor, { inputs, canvas });
}

function Picture() {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let painted: unknown[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    function follow(): void {
      const { project, gesture } = editor.document.getState();
      const { tilesets, areaTypes } = project;
      const inputs = [
        currentScene(editor),
        tilesets,
        areaTypes,
        editor.images.getState(),
        currentTheme(editor),
        devicePixelRatio,
        gesture,
      ];
      if (sameItems(inputs, painted)) return;
      clearTimeout(timer);
      const delay = painted.length ? DEBOUNCE_MILLISECONDS : 0;
      if (!gesture) timer = setTimeout(() => canvas.current && showScene(editor, canvas.current, inputs), delay);
      painted = inputs;
    }
    follow();
    const stop = editor.subscribe(follow);
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [editor]);
  return <canvas ref={canvas} />;
}

function ViewFrame({ bounds }: { bounds: Box }) {
  const seen = useEditorState(boxInView);
  const across = (length: number) => `${(100 * length) / (bounds.right - bounds.left)}%`;
  const down = (length: number) => `${(100 * length) / (bounds.bottom - bounds.top)}%`;
  const style = {
    left: across(seen.left - bounds.left),
    top: down(seen.top - bounds.top),
    width: across(seen.right - seen.left),
    height: down(seen.bottom - seen.top),
  };
  return <div className="minimap-view" style={style} />;
}

function Overview() {
  const editor = useEditor();
  const bounds = useEditorState(() => currentScene(editor).bounds);
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];

  function lookAt({ currentTarget, clientX, clientY, pointerId, buttons }: PointerEvent): void {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const area = currentTarget.getBoundingClientRect();
    const share = (at: number, length: number) => Math.min(1, Math.max(0, at / length));
    const x = bounds.left + share(clientX - area.left, area.width) * width;
    const y = bounds.top + share(clientY - area.top, area.height) * height;
    editor.view.setState({ camera: { ...currentCamera(editor), x, y } });
  }

  function panByKey(event: KeyboardEvent): void {
    const [x, y] = ARROWS[event.key] ?? [0, 0];
    if (!x && !y) return;
    event.preventDefault();
    editor.view.setState({ camera: panned(currentCamera(editor), { x: x * KEY_STEP, y: y * KEY_STEP }) });
  }

  const shown = (length: number) => Math.max(MIN_SIDE, length * zoomFor(bounds));
  return (
    <button
      type="button"
      className="map-widget minimap"
      aria-label="Minimap: click, or pan with the arrow keys"
      onKeyDown={panByKey}
    >
      <div
        style={{ width: shown(width), height: shown(height) }}
        onPointerDown={lookAt}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && lookAt(event)}
      >
        <Picture />
        <ViewFrame bounds={bounds} />
      </div>
    </button>
  );
}

export function Minimap() {
  const key = useEditorState((editor) => isNeeded(editor) && sceneKey(editor));
  return key && <Overview key={key} />;
}
