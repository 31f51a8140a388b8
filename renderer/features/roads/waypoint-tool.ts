import { distance, nearestOnSegment, type Point } from '../../../core/geometry/point.ts';
import { newObject } from '../../../core/scene/defaults.ts';
import { movedFigure } from '../../../core/scene/edits/figures.ts';
import { addObjects, newObjectId, objectNamer } from '../../../core/scene/edits/objects.ts';
import { removeRoad, roadsOf, setRoad } from '../../../core/scene/edits/roads.ts';
import { objectCentre } from '../../../core/scene/placement.ts';
import { claimLayer, refusesEdits } from '../../kernel/tools/target-layer.ts';
import { type Mark, REACH_PIXELS, type ToolPointer, type ToolState } from '../../kernel/tools/tool.ts';
import { currentScene, type EditorStores, editScene } from '../../kernel/view/current.ts';
import { inLayer, selectedObjects, selectObjects } from '../../kernel/view/selection.ts';
import {
  aiming,
  dragSelection,
  objectsUnder,
  pressed,
  roleForNewObject,
  selectionKeys,
  snapped,
} from '../objects/index.ts';

/** Draws a road network. Each click adds a road from the selected waypoint. */
export function waypointTool(editor: EditorStores): ToolState {
  const head = () => {
    const selected = selectedObjects(editor);
    return selected.length === 1 && selected[0].object.role.kind === 'waypoint' ? selected[0] : null;
  };
  const waypointUnder = (pointer: ToolPointer) =>
    objectsUnder(editor, pointer).find(({ object }) => object.role.kind === 'waypoint');
  const waypointAt = (id: number, at: Point, name?: string) =>
    newObject(id, { ...at, rotation: 0, shape: { kind: 'point' } }, roleForNewObject(editor, 'waypoint'), name);

  function leadTo(to: number, oneWay: boolean): void {
    const from = head()?.object.id ?? to;
    const isJoined = roadsOf(currentScene(editor)).some(
      (road) => (road.from === from && road.to === to) || (road.from === to && road.to === from),
    );
    if (from !== to && !isJoined)
      editScene(editor, 'Add road', (scene) => setRoad(scene, from, { to, oneWay, requires: '' }));
    selectObjects(editor, [to]);
  }

  function add(pointer: ToolPointer): void {
    const [scene, { objectIds }] = [currentScene(editor), editor.view.getState()];
    const [id, at] = [newObjectId(scene), snapped(editor, pointer)];
    editor.document.beginGesture('Add waypoint');
    const { layer, offset } = claimLayer(editor, 'objects', 'Objects');
    // `claimLayer` clears the selection, but the road must start from it.
    editor.view.setState({ objectIds });
    const added = waypointAt(id, inLayer(at, offset), objectNamer(scene)('waypoint'));
    editScene(editor, 'Add waypoint', (each) => addObjects(each, layer.id, [added]));
    leadTo(id, pointer.shift);
    editor.document.commitGesture();
  }

  function move(id: number, press: ToolPointer): ToolState {
    selectObjects(editor, [id]);
    const start = objectCentre(selectedObjects(editor)[0]);
    return dragSelection(editor, {
      label: 'Move waypoint',
      hint: 'Release to put it down. Esc cancels.',
      cursor: 'grabbing',
      idle,
      changeAt(pointer) {
        const at = inLayer(pointer.at, inLayer(press.at, start));
        const by = inLayer(snapped(editor, { ...pointer, at }, new Set([id])), start);
        return { change: (object) => movedFigure(object, by), caption: '' };
      },
    });
  }

  function cutOrEnd({ at, pixel }: ToolPointer): undefined {
    if (head()) return selectObjects(editor, []);
    const road = roadsOf(currentScene(editor)).find(
      ({ ends, visible }) => visible && distance(at, nearestOnSegment(at, ...ends)) <= REACH_PIXELS * pixel,
    );
    if (road && !refusesEdits(editor, 'objects'))
      editScene(editor, 'Delete road', (scene) => removeRoad(scene, road.from, road.to));
    return undefined;
  }

  const idle: ToolState = {
    get hint() {
      return head()
        ? 'Click to lead the road on, with Shift for one way. Esc or a right click ends it.'
        : 'Click to start a road. Drag a waypoint to move it. A right click on a road deletes it.';
    },
    down(press) {
      if (press.button === 'right') return cutOrEnd(press);
      const id = waypointUnder(press)?.object.id;
      if (id !== undefined)
        return pressed(
          press,
          idle,
          () => leadTo(id, press.shift),
          () => move(id, press),
        );
      return refusesEdits(editor, 'objects') ? undefined : aiming(idle, add);
    },
    get keys() {
      return selectionKeys(editor);
    },
    preview(pointer) {
      if (!pointer) return [];
      const [from, placed] = [head(), waypointUnder(pointer)];
      const at = placed ? objectCentre(placed) : snapped(editor, pointer);
      const road: Mark[] = from ? [{ kind: 'guide', points: [objectCentre(from), at] }] : [];
      return [...road, placed ? { kind: 'hover', placed } : { kind: 'object', object: waypointAt(0, at) }];
    },
  };
  return idle;
}
