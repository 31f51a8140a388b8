// The edits of object types and their values, for the test of random edits.
import { newObjectLayer } from '../../../../core/scene/defaults.ts';
import { changeScene } from '../../../../core/scene/edits/scenes.ts';
import { placedObjects } from '../../../../core/scene/layers.ts';
import { objectTypesOf } from '../../../../core/scene/object-types/object-type.ts';
import { treasury } from '../../../../core/scene/object-types/testing/treasury.ts';
import { workForm } from '../../../kernel/testing/forms.ts';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { selectObjects } from '../../../kernel/view/selection.ts';
import { takeType } from '../../objects/index.ts';
import { startPicking } from '../../objects/tools/pick-value.ts';
import { valueHandles } from '../../objects/tools/value-handles.ts';
import { inspectorPanel } from '../../properties/InspectorPanel.tsx';

/** With the treasury's types and enums, and its chests and lever in the first scene. */
export function withTypes(project) {
  const { objectTypes, enums, scenes } = treasury();
  const objects = scenes[0].layers[0].objects.map((object) => ({ ...object, id: 9000 + object.id, values: undefined }));
  return {
    ...changeScene(project, project.scenes[0].id, (scene) => ({
      ...scene,
      layers: [...scene.layers, { ...newObjectLayer(9000, 'Treasure'), objects }],
    })),
    objectTypes: [...objectTypes, ...objectTypesOf(project)],
    enums: [...enums, ...(project.enums ?? [])],
  };
}

function drag({ tools }, from, to) {
  const pointer = (at) => ({ at, pixel: 1, button: 'left', shift: false, ctrl: false, alt: false });
  tools.down(pointer(from));
  tools.move(pointer(to));
  tools.up(pointer(to));
}

function place(editor, anyOf) {
  const type = anyOf(objectTypesOf(currentProject(editor)));
  if (!type) return;
  takeType(editor, type.id);
  drag(editor, { x: 40, y: 40 }, { x: anyOf([40, 90]), y: 70 });
}

const selecting = (isWanted) => (editor, anyOf) => {
  place(editor, anyOf);
  const placed = anyOf(placedObjects(currentScene(editor).layers).filter(({ object }) => isWanted(object)));
  selectObjects(editor, placed ? [placed.object.id] : []);
};

const prepare = selecting(({ type }) => type !== undefined);
const withHandle = (act) => (editor, anyOf) => {
  const handle = anyOf(valueHandles(editor, 1));
  if (handle) act(editor, handle);
};
const ELSEWHERE = { x: 120, y: 90 };

export const TYPE_EDITS = new Map([
  ['place a typed object', { act: place }],
  ['drag a value', { prepare, act: withHandle((editor, { at }) => drag(editor, at, ELSEWHERE)) }],
  [
    'pick a value',
    {
      prepare,
      act: withHandle((editor, { slot }) => {
        startPicking(editor, slot);
        drag(editor, ELSEWHERE, ELSEWHERE);
        editor.tools.key('Escape');
      }),
    },
  ],
]);

const dialog = (id, count) => (editor, anyOf) => workForm(editor, { open: () => editor.run(id) }, count, anyOf);

export const TYPE_FORMS = new Map([
  ['object types', { act: dialog('settings.objectTypes', 10) }],
  ['enums', { act: dialog('settings.enums', 6) }],
  ['make a type', { prepare: selecting(({ type }) => type === undefined), act: dialog('objects.makeType', 0) }],
  ['typed values', { prepare, act: (editor, anyOf) => workForm(editor, inspectorPanel, 6, anyOf) }],
]);
