import { type Box, distanceToBox } from '../../../../core/geometry/box.ts';
import { distance, nearestOnSegment } from '../../../../core/geometry/point.ts';
import { type Mark, REACH_PIXELS, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import type { Workbench } from '../../../kernel/view/current.ts';
import {
  editSelected,
  idsOf,
  onMap,
  selectedObjects,
  selectObjects,
  toggleSelected,
} from '../../../kernel/view/selection.ts';
import {
  deleteVertices,
  insertVertex,
  movingVertices,
  objectVertices,
  selectedVertices,
  selectVertices,
  splitSide,
  type Vertex,
  vertexKey,
} from '../vertex-selection.ts';
import { type Drag, dragBox, dragSelection, pressed, shortNumber } from './gestures.ts';
import { objectsTouching, objectsUnder } from './pick.ts';
import { nudgeKeys, openMenu, selectionKeys } from './resting.ts';
import { draggedTo, nearestOf, straightened } from './snap.ts';

/** How near, in screen pixels, the pointer must be to a side to put a vertex on it. */
const SIDE_PIXELS = 5;
/** At most this many vertices get a handle, to keep drawing fast. */
const MOST_MARKED = 1500;

const allVertices = (bench: Workbench) => selectedObjects(bench).flatMap(objectVertices);

function nearest(vertices: Vertex[], { at, pixel }: ToolPointer, reach: number): Vertex | undefined {
  return nearestOf(vertices, (vertex) => distance(vertex.at, at), reach * pixel);
}

const vertexUnder = (bench: Workbench, pointer: ToolPointer) => nearest(allVertices(bench), pointer, REACH_PIXELS);

/** The vertex that a click on a side would insert. */
function vertexOnSide(bench: Workbench, pointer: ToolPointer): Vertex | undefined {
  const candidates = selectedObjects(bench).flatMap((placed) => {
    const vertices = objectVertices(placed);
    return (placed.object.shape.kind === 'polyline' ? vertices.slice(0, -1) : vertices).map((from) => ({
      ...from,
      index: from.index + 1,
      at: nearestOnSegment(pointer.at, from.at, vertices[(from.index + 1) % vertices.length].at),
    }));
  });
  return nearest(candidates, pointer, SIDE_PIXELS);
}

function vertexMarks(bench: Workbench, pointer: ToolPointer | null): Mark[] {
  const chosen = new Set(selectedVertices(bench).map(vertexKey));
  const vertices = allVertices(bench);
  if (pointer && vertices.length > MOST_MARKED) {
    vertices.sort((a, b) => distance(a.at, pointer.at) - distance(b.at, pointer.at));
  }
  return vertices
    .slice(0, MOST_MARKED)
    .map((vertex) => ({ kind: 'grip', at: vertex.at, round: true, active: chosen.has(vertexKey(vertex)) }));
}

/** Moves `vertices` together. `held` is the one that snaps. */
export function dragVertices(
  bench: Workbench,
  press: ToolPointer,
  resting: ToolState,
  held: Vertex,
  vertices: readonly Vertex[],
  more: Partial<Drag> = {},
): ToolState {
  const ignored = new Set(vertices.map(({ objectId }) => objectId));
  return dragSelection(bench, {
    label: vertices.length === 1 ? 'Move vertex' : 'Move vertices',
    hint: 'Shift moves along one axis, Ctrl switches snapping, and Esc cancels.',
    cursor: 'move',
    resting,
    marks: (pointer) => vertexMarks(bench, pointer),
    changeAt(pointer) {
      const to = straightened(held.at, draggedTo(bench, held.at, press, pointer, ignored), pointer);
      const by = { x: to.x - held.at.x, y: to.y - held.at.y };
      const change = movingVertices(vertices, (at) => onMap(at, by));
      return { change, caption: `${shortNumber(to.x)}, ${shortNumber(to.y)}` };
    },
    ...more,
  });
}

export function vertexTool(bench: Workbench): ToolState {
  function pressVertex(press: ToolPointer, vertex: Vertex): ToolState {
    const before = selectedVertices(bench);
    const others = before.filter((each) => vertexKey(each) !== vertexKey(vertex));
    const wasChosen = others.length < before.length;
    const click = () => selectVertices(bench, press.shift ? (wasChosen ? others : [...others, vertex]) : [vertex]);
    return pressed(press, resting, click, () => {
      if (!wasChosen) click();
      return dragVertices(bench, press, resting, vertex, selectedVertices(bench));
    });
  }

  function pressElsewhere(press: ToolPointer): ToolState {
    const click = () => {
      const ids = idsOf(objectsUnder(bench, press).slice(0, 1));
      if (!press.shift) selectObjects(bench, ids);
      else if (ids.length) toggleSelected(bench, ids[0]);
    };
    const take = (box: Box) => {
      const kept = press.shift ? selectedVertices(bench) : [];
      const inside = () => allVertices(bench).filter(({ at }) => !distanceToBox(at, box));
      if (!kept.length && !inside().length) selectObjects(bench, idsOf(objectsTouching(bench, box)));
      selectVertices(bench, [...kept, ...inside()]);
    };
    return pressed(press, resting, click, () => dragBox(press, resting, take));
  }

  const resting: ToolState = {
    hint: 'Click a shape, then drag its vertices. A click on a side inserts one, and Delete removes the selected.',
    cursorAt: (pointer) => (vertexUnder(bench, pointer) ? 'move' : vertexOnSide(bench, pointer) ? 'copy' : 'default'),
    down(press) {
      const vertex = vertexUnder(bench, press);
      if (press.button === 'right') {
        const isChosen = vertex && selectedVertices(bench).map(vertexKey).includes(vertexKey(vertex));
        if (vertex && !isChosen) selectVertices(bench, [vertex]);
        return openMenu(bench, press, resting, vertex !== undefined);
      }
      if (vertex) return pressVertex(press, vertex);
      const added = vertexOnSide(bench, press);
      if (!added) return pressElsewhere(press);
      const prepare = () => insertVertex(bench, added);
      return pressed(press, resting, prepare, () =>
        dragVertices(bench, press, resting, added, [added], { label: 'Insert vertex', prepare }),
      );
    },
    get keys() {
      const vertices = selectedVertices(bench);
      if (!vertices.length) return selectionKeys(bench);
      return {
        ...nudgeKeys(bench, (by) =>
          editSelected(
            bench,
            vertices.length === 1 ? 'Nudge vertex' : 'Nudge vertices',
            movingVertices(vertices, (at) => onMap(at, by)),
          ),
        ),
        Delete: () => deleteVertices(bench),
        Backspace: () => deleteVertices(bench),
        Insert: () => void splitSide(bench),
        Escape: () => selectVertices(bench, []),
      };
    },
    preview(pointer) {
      const marks = vertexMarks(bench, pointer);
      if (!pointer || vertexUnder(bench, pointer)) return marks;
      const added = vertexOnSide(bench, pointer);
      if (added) return [...marks, { kind: 'handle', at: added.at, tone: 'accent' }];
      const hovered = objectsUnder(bench, pointer)
        .slice(0, 1)
        .filter(({ object }) => !bench.view.getState().objectIds.includes(object.id));
      return [...hovered.map((placed): Mark => ({ kind: 'hover', placed })), ...marks];
    },
  };
  return resting;
}
