// The part of the random user of the undo test that works with selections, stamps and prefabs.
import { boxCentre } from '../../../../core/geometry/box.ts';
import { newObject } from '../../../../core/scene/defaults.ts';
import { changeObjects, newObjectId } from '../../../../core/scene/edits/objects.ts';
import { portionIn } from '../../../../core/scene/pieces/region.ts';
import { addStamp } from '../../../../core/scene/pieces/saved.ts';
import { takePiece } from '../../../../core/scene/pieces/take.ts';
import { makePrefab } from '../../../../core/scene/prefabs/edits.ts';
import { instancesIn } from '../../../../core/scene/prefabs/instances.ts';
import { workForm } from '../../../kernel/testing/forms.ts';
import { currentProject, currentScene, editScene } from '../../../kernel/view/current.ts';
import { placeObjects } from '../../objects/index.ts';
import { selectInstances, selectRegion } from '../../selection/index.ts';
import { holdPieces } from '../../tiles/index.ts';
import { prefabsPanel } from '../PrefabsPanel.tsx';

/** With a stamp and a prefab of all that is in the first scene's middle. */
export function withPieces(project) {
  const [scene] = project.scenes;
  const [left, top] = Object.values(boxCentre(scene.bounds)).map((middle) => 16 * Math.floor(middle / 16));
  const portion = portionIn(scene, [{ left, top, right: left + 96, bottom: top + 80 }]);
  const stamped = addStamp(project, { id: 901, name: 'Any stamp' }, takePiece(scene, portion).piece);
  return makePrefab(stamped, scene, portion, { id: 902, name: 'Any prefab' });
}

function selectAnyRegion(editor, anyOf) {
  const { tileWidth, tileHeight } = currentScene(editor);
  const [left, top] = [tileWidth * anyOf([0, 3, 12, 20]), tileHeight * anyOf([0, 4, 9, 15])];
  editor.tools.choose('selectTiles');
  selectRegion(editor, [
    { left, top, right: left + tileWidth * anyOf([1, 3, 6]), bottom: top + tileHeight * anyOf([2, 5]) },
  ]);
}

/** Places one first, if the scene has none. */
async function selectAnyInstance(editor, anyOf) {
  if (!instancesIn(currentScene(editor)).length) {
    await editor.run('tool.prefab');
    await editor.run('prefab.placeInView');
  }
  const placed = anyOf(instancesIn(currentScene(editor)));
  editor.tools.choose('select');
  selectInstances(editor, placed ? [placed.instance.id] : []);
  return placed;
}

/** Gives the instance a new object, and that an override. */
async function overrideAny(editor, anyOf) {
  const placed = await selectAnyInstance(editor, anyOf);
  if (!placed) return;
  const id = newObjectId(currentScene(editor));
  placeObjects(editor, 'Add', [
    newObject(id, { ...boxCentre(placed.box), rotation: 0, shape: { kind: 'point' } }, { kind: 'none' }),
  ]);
  await editor.run('prefab.addObjects');
  editScene(editor, 'Change', (scene) => changeObjects(scene, [id], (object) => ({ ...object, className: 'Other' })));
}

const command = (id, prepare) => [id, { prepare, act: (editor) => editor.run(id) }];
const dialog = (id, prepare) => [
  id,
  { prepare, act: (editor, anyOf) => workForm(editor, { open: () => editor.run(id) }, 2, anyOf) },
];

async function openAnyPrefab(editor, anyOf) {
  await selectAnyInstance(editor, anyOf);
  await editor.run('prefab.edit');
}

function dabStamp(editor, anyOf) {
  const at = boxCentre(currentScene(editor).bounds);
  holdPieces(editor, anyOf(currentProject(editor).stamps ?? [{ id: 0 }]).id);
  for (const event of ['down', 'up']) editor.tools[event]({ at, pixel: 1, button: 'left' });
}

/** By name, how to get ready for an edit and how to make it. */
export const PIECE_EDITS = new Map([
  ...['selection.flipY', 'selection.turnLeft', 'edit.duplicate', 'edit.cut'].map((id) => command(id, selectAnyRegion)),
  ...['selection.turnRight', 'prefab.detach', 'edit.delete'].map((id) => command(id, selectAnyInstance)),
  ...['prefab.apply', 'prefab.reset'].map((id) => command(id, overrideAny)),
  ['stamp', { act: dabStamp }],
  ['open prefab', { prepare: openAnyPrefab, act: dabStamp }],
]);

export const PIECE_FORMS = new Map([
  ...['prefab.make', 'stamp.save'].map((id) => dialog(id, selectAnyRegion)),
  dialog('prefab.resize', openAnyPrefab),
  dialog('prefab.delete', async (editor, anyOf) =>
    currentProject(editor).prefabs?.length > 1 ? selectAnyInstance(editor, anyOf) : editor.tools.choose('brush'),
  ),
  ['prefabs panel', { prepare: selectAnyRegion, act: (editor, anyOf) => workForm(editor, prefabsPanel, 4, anyOf) }],
]);
