import { distance, nearestOnSegment, type Point } from '../../../core/geometry/point.ts';
import { newObject } from '../../../core/scene/defaults.ts';
import { movedFigure } from '../../../core/scene/edits/figures.ts';
import { addObjects, nextObjectId, objectNamer } from '../../../core/scene/edits/objects.ts';
import { removeRoad, roadsOf, setRoad } from '../../../core/scene/edits/roads.ts';
import { objectCentre } from '../../../core/scene/placement.ts';
import { claimLayer, refusesEdits } from '../../kernel/tools/target-layer.ts';
import { type Mark, REACH_PIXELS, type ToolPointer, type ToolState } from '../../kernel/tools/tool.ts';
import { currentScene, editScene, type Workbench } from '../../kernel/view/current.ts';
import { inLayer, selectedObjects, selectObjects } from '../../kernel/view/selection.ts';
import { aiming, dragSelection, objectsUnder, pressed, ROLES, selectionKeys, snapped } from '../objects/index.ts';

/** Draws a road network. Each click adds a road from the selected waypoint. */
export function waypointTool(bench: Workbench): ToolState {
  const head = () => {
    const selected = selectedObjects(bench);
    return selected.length === 1 && selected[0].object.role.kind === 'waypoint' ? selected[0] : null;
  };
  const waypointUnder = (pointer: ToolPointer) =>
    objectsUnder(bench, pointer).find(({ object }) => object.role.kind === 'waypoint');
  const waypointAt = (id: number, at: Point, name?: string) =>
    newObject(id, { ...at, rotation: 0, shape: { kind: 'point' } }, ROLES.waypoint.create(bench), name);

  function leadTo(to: number, oneWay: boolean): void {
    const from = head()?.object.id ?? to;
    const isJoined = roadsOf(currentScene(bench)).some(
      (road) => (road.from === from && road.to === to) || (road.from === to && road.to === from),
    );
    if (from !== to && !isJoined)
      editScene(bench, 'Add road', (scene) => setRoad(scene, from, { to, oneWay, requires: '' }));
    selectObjects(bench, [to]);
  }

  function add(pointer: ToolPointer): void {
    const [scene, { objectIds }] = [currentScene(bench), bench.view.getState()];
    const [id, at] = [nextObjectId(scene), snapped(bench, pointer)];
    bench.document.beginGesture('Add waypoint');
    const { layer, offset } = claimLayer(bench, 'objects', 'Objects');
    // `claimLayer` clears the selection, but the road must start from it.
    bench.view.setState({ objectIds });
    const added = waypointAt(id, inLayer(at, offset), objectNamer(scene)('waypoint'));
    editScene(bench, 'Add waypoint', (each) => addObjects(each, layer.id, [added]));
    leadTo(id, pointer.shift);
    bench.document.commitGesture();
  }

  function move(id: number, press: ToolPointer): ToolState {
    selectObjects(bench, [id]);
    const start = objectCentre(selectedObjects(bench)[0]);
    return dragSelection(bench, {
      label: 'Move waypoint',
      hint: 'Release to put it down. Esc cancels.',
      cursor: 'grabbing',
      resting,
      changeAt(pointer) {
        const at = inLayer(pointer.at, inLayer(press.at, start));
        const by = inLayer(snapped(bench, { ...pointer, at }, new Set([id])), start);
        return { change: (object) => movedFigure(object, by), caption: '' };
      },
    });
  }

  function cutOrEnd({ at, pixel }: ToolPointer): undefined {
    if (head()) return selectObjects(bench, []);
    const road = roadsOf(currentScene(bench)).find(
      ({ ends, visible }) => visible && distance(at, nearestOnSegment(at, ...ends)) <= REACH_PIXELS * pixel,
    );
    if (road && !refusesEdits(bench, 'objects'))
      editScene(bench, 'Delete road', (scene) => removeRoad(scene, road.from, road.to));
    return undefined;
  }

  const resting: ToolState = {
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
          resting,
          () => leadTo(id, press.shift),
          () => move(id, press),
        );
      return refusesEdits(bench, 'objects') ? undefined : aiming(resting, add);
    },
    get keys() {
      return selectionKeys(bench);
    },
    preview(pointer) {
      if (!pointer) return [];
      const [from, placed] = [head(), waypointUnder(pointer)];
      const at = placed ? objectCentre(placed) : snapped(bench, pointer);
      const road: Mark[] = from ? [{ kind: 'guide', points: [objectCentre(from), at] }] : [];
      return [...road, placed ? { kind: 'hover', placed } : { kind: 'object', object: waypointAt(0, at) }];
    },
  };
  return resting;
}
