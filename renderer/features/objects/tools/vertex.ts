import { type Box, distanceToBox } from '../../../../core/geometry/box.ts';
import { distance, nearestOnSegment } from '../../../../core/geometry/point.ts';
import { type Mark, REACH_PIXELS, type ToolPointer, type ToolState } from '../../../kernel/tools/tool.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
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
import { nudgeKeys, openMenu, selectionKeys } from './idle.ts';
import { objectsTouching, objectsUnder } from './pick.ts';
import { draggedTo, nearestOf, straightened } from './snap.ts';

/** How near, in screen pixels, the pointer must be to a side to put a vertex on it. */
const SIDE_PIXELS = 5;
/** At most this many vertices get a handle, to keep drawing fast. */
const MAX_MARKED = 1500;

const allVertices = (editor: EditorStores) => selectedObjects(editor).flatMap(objectVertices);

function nearest(vertices: Vertex[], { at, pixel }: ToolPointer, reach: number): Vertex | undefined {
  return nearestOf(vertices, (vertex) => distance(vertex.at, at), reach * pixel);
}

const vertexUnder = (editor: EditorStores, pointer: ToolPointer) => nearest(allVertices(editor), pointer, REACH_PIXELS);

/** The vertex that a click on a side would insert. */
function vertexOnSide(editor: EditorStores, pointer: ToolPointer): Vertex | undefined {
  const candidates = selectedObjects(editor).flatMap((placed) => {
    const vertices = objectVertices(placed);
    return (placed.object.shape.kind === 'polyline' ? vertices.slice(0, -1) : vertices).map((from) => ({
      ...from,
      index: from.index + 1,
      at: nearestOnSegment(pointer.at, from.at, vertices[(from.index + 1) % vertices.length].at),
    }));
  });
  return nearest(candidates, pointer, SIDE_PIXELS);
}

function vertexMarks(editor: EditorStores, pointer: ToolPointer | null): Mark[] {
  const chosen = new Set(selectedVertices(editor).map(vertexKey));
  const vertices = allVertices(editor);
  if (pointer && vertices.length > MAX_MARKED) {
    vertices.sort((a, b) => distance(a.at, pointer.at) - distance(b.at, pointer.at));
  }
  return vertices
    .slice(0, MAX_MARKED)
    .map((vertex) => ({ kind: 'vertex', at: vertex.at, active: chosen.has(vertexKey(vertex)) }));
}

/** Moves `vertices` together. `held` is the one that snaps. */
export function dragVertices(
  editor: EditorStores,
  press: ToolPointer,
  idle: ToolState,
  held: Vertex,
  vertices: readonly Vertex[],
  more: Partial<Drag> = {},
): ToolState {
  const ignored = new Set(vertices.map(({ objectId }) => objectId));
  return dragSelection(editor, {
    label: vertices.length === 1 ? 'Move vertex' : 'Move vertices',
    hint: 'Shift moves along one axis, Ctrl switches snapping, and Esc cancels.',
    cursor: 'move',
    idle,
    marks: (pointer) => vertexMarks(editor, pointer),
    changeAt(pointer) {
      const to = straightened(held.at, draggedTo(editor, held.at, press, pointer, ignored), pointer);
      const by = { x: to.x - held.at.x, y: to.y - held.at.y };
      const change = movingVertices(vertices, (at) => onMap(at, by));
      return { change, caption: `${shortNumber(to.x)}, ${shortNumber(to.y)}` };
    },
    ...more,
  });
}

export function vertexTool(editor: EditorStores): ToolState {
  function pressVertex(press: ToolPointer, vertex: Vertex): ToolState {
    const before = selectedVertices(editor);
    const others = before.filter((each) => vertexKey(each) !== vertexKey(vertex));
    const wasChosen = others.length < before.length;
    const click = () => selectVertices(editor, press.shift ? (wasChosen ? others : [...others, vertex]) : [vertex]);
    return pressed(press, idle, click, () => {
      if (!wasChosen) click();
      return dragVertices(editor, press, idle, vertex, selectedVertices(editor));
    });
  }

  function pressElsewhere(press: ToolPointer): ToolState {
    const click = () => {
      const ids = idsOf(objectsUnder(editor, press).slice(0, 1));
      if (!press.shift) selectObjects(editor, ids);
      else if (ids.length) toggleSelected(editor, ids[0]);
    };
    const take = (box: Box) => {
      const kept = press.shift ? selectedVertices(editor) : [];
      const inside = () => allVertices(editor).filter(({ at }) => !distanceToBox(at, box));
      if (!kept.length && !inside().length) selectObjects(editor, idsOf(objectsTouching(editor, box)));
      selectVertices(editor, [...kept, ...inside()]);
    };
    return pressed(press, idle, click, () => dragBox(press, idle, take));
  }

  const idle: ToolState = {
    hint: 'Click a shape, then drag its vertices. A click on a side inserts one, and Delete removes the selected.',
    cursorAt: (pointer) => (vertexUnder(editor, pointer) ? 'move' : vertexOnSide(editor, pointer) ? 'copy' : 'default'),
    down(press) {
      const vertex = vertexUnder(editor, press);
      if (press.button === 'right') {
        const isChosen = vertex && selectedVertices(editor).map(vertexKey).includes(vertexKey(vertex));
        if (vertex && !isChosen) selectVertices(editor, [vertex]);
        return openMenu(editor, press, idle, vertex !== undefined);
      }
      if (vertex) return pressVertex(press, vertex);
      const added = vertexOnSide(editor, press);
      if (!added) return pressElsewhere(press);
      const prepare = () => insertVertex(editor, added);
      return pressed(press, idle, prepare, () =>
        dragVertices(editor, press, idle, added, [added], { label: 'Insert vertex', prepare }),
      );
    },
    get keys() {
      const vertices = selectedVertices(editor);
      const deleting = { Delete: () => deleteVertices(editor), Backspace: () => deleteVertices(editor) };
      // Deleting a vertex leaves none selected, and one press too many must not take the whole shape.
      if (!vertices.length) return { ...selectionKeys(editor), ...(allVertices(editor).length > 0 && deleting) };
      return {
        ...nudgeKeys(editor, (by) =>
          editSelected(
            editor,
            vertices.length === 1 ? 'Nudge vertex' : 'Nudge vertices',
            movingVertices(vertices, (at) => onMap(at, by)),
          ),
        ),
        ...deleting,
        Insert: () => void splitSide(editor),
        Escape: () => selectVertices(editor, []),
      };
    },
    preview(pointer) {
      const marks = vertexMarks(editor, pointer);
      if (!pointer || vertexUnder(editor, pointer)) return marks;
      const added = vertexOnSide(editor, pointer);
      if (added) return [...marks, { kind: 'dot', at: added.at, tone: 'accent' }];
      const hovered = objectsUnder(editor, pointer)
        .slice(0, 1)
        .filter(({ object }) => !editor.view.getState().objectIds.includes(object.id));
      return [...hovered.map((placed): Mark => ({ kind: 'hover', placed })), ...marks];
    },
  };
  return idle;
}
