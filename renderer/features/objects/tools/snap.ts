import { boxAround, growBox } from '../../../../core/geometry/box.ts';
import { distance, type Point } from '../../../../core/geometry/point.ts';
import { figureCentre } from '../../../../core/scene/edits/figures.ts';
import { layersOfKind, type PlacedObject } from '../../../../core/scene/layers.ts';
import { objectOutline } from '../../../../core/scene/placement.ts';
import { objectsIn } from '../../../kernel/document/object-index.ts';
import type { ToolPointer } from '../../../kernel/tools/tool.ts';
import { currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import { onMap } from '../../../kernel/view/selection.ts';
import { objectView } from '../view.ts';

/** A point snaps to a vertex within this many screen pixels. */
const VERTEX_PULL_PIXELS = 6;

/** An object's corners, or the middle of a round one. */
export function snapPoints(placed: PlacedObject): readonly Point[] {
  const { kind } = placed.object.shape;
  const round = kind === 'ellipse' || kind === 'capsule';
  return round ? [onMap(figureCentre(placed.object), placed.offset)] : objectOutline(placed).points;
}

export function nearestOf<T>(candidates: readonly T[], away: (candidate: T) => number, most = Infinity): T | undefined {
  let [nearest, least]: [T | undefined, number] = [undefined, most];
  for (const candidate of candidates) {
    const gap = away(candidate);
    if (gap <= least) [nearest, least] = [candidate, gap];
  }
  return nearest;
}

function vertexNear(
  editor: EditorStores,
  { at, pixel }: ToolPointer,
  ignored?: ReadonlySet<number>,
): Point | undefined {
  const reach = VERTEX_PULL_PIXELS * pixel;
  const points = layersOfKind(currentScene(editor).layers, 'objects')
    .filter(({ visible }) => visible)
    .flatMap((placed) =>
      objectsIn(placed, growBox(boxAround([at]), reach))
        .filter(({ id, visible }) => visible && !ignored?.has(id))
        .flatMap((object) => snapPoints({ object, offset: placed.offset })),
    );
  return nearestOf(points, (point) => distance(point, at), reach);
}

/**
 * Snaps the pointer to a nearby vertex of an object that is not `ignored`, or else to a whole pixel or the grid.
 * Holding Ctrl switches between pixel and grid, and ignores vertices.
 */
export function snapped(editor: EditorStores, pointer: ToolPointer, ignored?: ReadonlySet<number>): Point {
  const { snapToVertices } = objectView(editor).getState().objectOptions;
  const vertex = snapToVertices && !pointer.ctrl ? vertexNear(editor, pointer, ignored) : undefined;
  return vertex ?? snappedToGrid(editor, pointer);
}

/** As `snapped`, but never to a vertex. */
export function snappedToGrid(editor: EditorStores, { at, ctrl }: Pick<ToolPointer, 'at' | 'ctrl'>): Point {
  const { snap } = objectView(editor).getState();
  const { tileWidth, tileHeight } = currentScene(editor);
  const onGrid = (snap !== 'pixel') !== ctrl;
  const share = snap === 'half' ? 0.5 : 1;
  // Adding zero turns -0 into 0.
  const round = (value: number, step: number) => Math.round(value / step) * step + 0;
  return { x: round(at.x, onGrid ? tileWidth * share : 1), y: round(at.y, onGrid ? tileHeight * share : 1) };
}

/** With Shift held, `to` is put level with `from`, or straight above or below it. */
export function straightened(from: Point, to: Point, { shift }: ToolPointer): Point {
  if (!shift) return to;
  return Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
}

/** Where `held` goes when the pointer has been dragged from `press`. */
export function draggedTo(
  editor: EditorStores,
  held: Point,
  press: ToolPointer,
  pointer: ToolPointer,
  ignored: ReadonlySet<number>,
): Point {
  const at = { x: held.x + pointer.at.x - press.at.x, y: held.y + pointer.at.y - press.at.y };
  return snapped(editor, { ...pointer, at }, ignored);
}
