import { between, type Point } from '../../../core/geometry/point.ts';
import { verticesOf, withVertices } from '../../../core/scene/edits/figures.ts';
import type { ObjectChange } from '../../../core/scene/edits/objects.ts';
import type { PlacedObject } from '../../../core/scene/layers.ts';
import type { SceneObject } from '../../../core/scene/objects.ts';
import type { EditorStores } from '../../kernel/view/current.ts';
import { editSelected, inLayer, onMap, selectedObjects } from '../../kernel/view/selection.ts';
import type { VertexRef } from '../../kernel/view/view.ts';

export interface Vertex extends VertexRef {
  /** On the map. */
  at: Point;
}

export const vertexKey = ({ objectId, index }: VertexRef) => `${objectId}/${index}`;

export function objectVertices({ object, offset }: PlacedObject): Vertex[] {
  return verticesOf(object).map((point, index) => ({ objectId: object.id, index, at: onMap(point, offset) }));
}

export function selectedVertices(editor: EditorStores): Vertex[] {
  const keys = new Set(editor.view.getState().vertices.map(vertexKey));
  if (!keys.size) return [];
  return selectedObjects(editor)
    .flatMap(objectVertices)
    .filter((vertex) => keys.has(vertexKey(vertex)));
}

export function selectVertices({ view }: EditorStores, vertices: readonly VertexRef[]): undefined {
  view.setState({ vertices: vertices.map(({ objectId, index }) => ({ objectId, index })) });
}

function indicesIn(vertices: readonly VertexRef[], { id }: SceneObject): Set<number> {
  return new Set(vertices.flatMap(({ objectId, index }) => (objectId === id ? index : [])));
}

/** `move` takes and gives points of the map. */
export function movingVertices(vertices: readonly VertexRef[], move: (at: Point) => Point): ObjectChange {
  return (object, offset) => {
    const moving = indicesIn(vertices, object);
    const before = verticesOf(object);
    const after = before.map((point, index) =>
      moving.has(index) ? inLayer(move(onMap(point, offset)), offset) : point,
    );
    return after.some(({ x, y }, index) => x !== before[index].x || y !== before[index].y)
      ? withVertices(object, after)
      : object;
  };
}

/** Inserts a vertex at this index, and selects it. */
export function insertVertex(editor: EditorStores, { objectId, index, at }: Vertex): void {
  editSelected(editor, 'Insert vertex', (object, offset) =>
    object.id === objectId ? withVertices(object, verticesOf(object).toSpliced(index, 0, inLayer(at, offset))) : object,
  );
  selectVertices(editor, [{ objectId, index }]);
}

/** Halves the side that follows the selected vertex, or the last side at a polyline's end. */
export function splitSide(editor: EditorStores): void {
  const vertex = selectedVertices(editor).at(0);
  const placed = selectedObjects(editor).find(({ object }) => object.id === vertex?.objectId);
  if (!vertex || !placed) return;
  const all = objectVertices(placed);
  const atEnd = placed.object.shape.kind === 'polyline' && vertex.index === all.length - 1;
  const index = atEnd ? Math.max(1, vertex.index) : vertex.index + 1;
  insertVertex(editor, { ...vertex, index, at: between(all[index - 1].at, all[index % all.length].at, 0.5) });
}

const TO_DELETE_SHAPE = 'To delete the whole shape, press S and then Delete.';

export function deleteVertices(editor: EditorStores): undefined {
  const vertices = selectedVertices(editor);
  if (!vertices.length) return void editor.notices.show('warning', 'No vertex is selected', [TO_DELETE_SHAPE]);
  const remaining = (object: SceneObject) => {
    const going = indicesIn(vertices, object);
    return going.size ? verticesOf(object).filter((_, index) => !going.has(index)) : null;
  };
  const isLeftShort = ({ object }: PlacedObject) =>
    (remaining(object)?.length ?? Infinity) < (object.shape.kind === 'polyline' ? 2 : 3);
  if (selectedObjects(editor).some(isLeftShort)) {
    const rule = 'A polygon needs three and a line two.';
    editor.notices.show('warning', 'Too few vertices would be left', [rule, TO_DELETE_SHAPE]);
    return;
  }
  editSelected(editor, vertices.length === 1 ? 'Delete vertex' : 'Delete vertices', (object) => {
    const kept = remaining(object);
    return kept ? withVertices(object, kept) : object;
  });
  selectVertices(editor, []);
}
