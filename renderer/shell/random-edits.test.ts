// @vitest-environment happy-dom

import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { openInput } from '../../app/disk/open-input.ts';
import { InputError } from '../../core/errors.ts';
import { writeProject } from '../../core/formats/native/write.ts';
import { seededRandom } from '../../core/random.ts';
import { withAutoTiling } from '../../core/scene/auto-tiles/testing/island.ts';
import { valuesOf } from '../../core/scene/auto-tiles/values.ts';
import { flattenLayers, placedObjects } from '../../core/scene/layers.ts';
import { objectOutline } from '../../core/scene/placement.ts';
import { followPrefabs } from '../../core/scene/prefabs/follow.ts';
import { makeTile, sheetTileId, tilesetIdOf } from '../../core/scene/tile.ts';
import { choose } from '../features/auto-tiles/editor/actions.ts';
import { rulesPanel } from '../features/auto-tiles/editor/RulesPanel.tsx';
import { currentRuleSet } from '../features/auto-tiles/view.ts';
import { TYPE_EDITS, TYPE_FORMS, withTypes } from '../features/object-types/testing/random-user.ts';
import { PLACEABLES } from '../features/objects/tools/placeables.ts';
import { objectView, setObjectOptions } from '../features/objects/view.ts';
import { PIECE_EDITS, PIECE_FORMS, withPieces } from '../features/prefabs/testing/random-user.ts';
import { inspectorPanel } from '../features/properties/InspectorPanel.tsx';
import { openSpriteEditor } from '../features/sprites/SpriteEditor.tsx';
import { tilesetPanel } from '../features/tiles/index.ts';
import { openTilesetEditor } from '../features/tiles/tileset-editor/TilesetEditor.tsx';
import { chooseStamp } from '../features/tiles/view.ts';
import { isEnabled, runCommand } from '../kernel/commands/command.ts';
import { workForm } from '../kernel/testing/forms.ts';
import { chooseLayer, currentProject, currentScene, setLayerFields } from '../kernel/view/current.ts';
import { selectedObjects, selectObjects } from '../kernel/view/selection.ts';
import { COMMANDS, TOOLS, windowlessEditor } from './testing/windowless.ts';

// There is no host to bring a picture from, and no canvas to read one with.
vi.mock('../features/project/choose-picture.ts', () => {
  const picture = async () => ({ path: 'images/sketch.png', width: 128, height: 160 });
  return { askForImage: async () => ({}), bringImage: picture, choosePicture: picture };
});
vi.mock('../features/tiles/tileset-editor/read-tile.ts', () => ({
  readTile: () => null,
  opaqueBox: () => ({ left: 2, top: 3, right: 12, bottom: 16 }),
}));

const KEEP = path.join(import.meta.dirname, '../../resources/samples/keep');
const EDITS = 200;
const KEYS = ['Enter', 'Enter', 'Enter', 'Escape', 'Backspace', 'Delete', 'Insert', 'ArrowUp', 'Shift+ArrowLeft'];

/** Leaves out commands that open a dialog, which are listed below, and one that only moves the focus. */
const EDITING_COMMANDS = COMMANDS.filter(
  ({ id, label }) =>
    /^(edit|tiles|objects|vertices|layer|scene|route)\./.test(id) && !label.endsWith('…') && id !== 'objects.find',
);

const DIALOG_COMMANDS = COMMANDS.filter(
  ({ id, label }) =>
    /^(settings|tileset)\.|^tileRules.wizard/.test(id) ||
    (/^(objects|place|layer|scene)\./.test(id) && label.endsWith('…')),
);

const ANIMATION_FORMS = {
  frames: (editor) => openTilesetEditor(editor, 'animations'),
  sprites: (editor) => openSpriteEditor(editor, { list: 'agentTypes', id: currentProject(editor).agentTypes[0].id }),
};

/** Each must make an edit before the test ends. */
const TOOL_WAYS = TOOLS.map(({ id }) => id).filter((id) => id !== 'route');
const FORM_WAYS = ['inspector', 'settings', 'tileset', 'scene', 'frames', 'sprites', 'rules', 'values'];

const original = withTypes(withAutoTiling(withPieces(openInput(KEEP).project), 200));

/** Someone who uses any tool, key, command or form anywhere, and leaves gestures half done. */
function randomUser(editor, seed, formChance) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const anyOf = (choices) => choices[below(choices.length)];
  const sometimes = (chance) => random() < chance;

  function anyPoint() {
    const aimedAt = sometimes(0.6) && anyOf(selectedObjects(editor));
    const { right, bottom } = currentScene(editor).bounds;
    const corner = aimedAt && anyOf(objectOutline(aimedAt).points);
    const aside = anyOf([0, 0, 6, -6]);
    return corner
      ? { x: corner.x + aside, y: corner.y + aside }
      : { x: random() * (right + 40) - 20, y: random() * (bottom + 40) - 20 };
  }

  function takeValue() {
    const value = anyOf(currentProject(editor).tilesets.flatMap(valuesOf));
    if (value) chooseStamp(editor, { columns: 1, rows: 1, tiles: [value.tile] }, tilesetIdOf(value.tile));
    const group = anyOf(currentRuleSet(editor)?.groups ?? []);
    if (group) choose(editor, group.id, sometimes(0.7) ? anyOf(group.rules)?.id : null);
  }

  function chooseThings() {
    const { layers } = currentScene(editor);
    const { tilesets, areaTypes } = currentProject(editor);
    const tile = () => makeTile(anyOf(tilesets).id, sheetTileId(below(6), below(6)));
    objectView(editor).setState({ snap: anyOf(['pixel', 'half', 'grid']) });
    chooseStamp(editor, { columns: 2, rows: 1, tiles: [tile(), tile()] }, anyOf(tilesets).id);
    if (sometimes(0.25)) takeValue();
    const areaMethod = anyOf(['brush', 'fill', 'eraser', 'rectangle', 'polygon', 'circle']);
    setObjectOptions(editor, {
      placing: anyOf(PLACEABLES).id,
      placingType: undefined,
      areaMethod,
      areaId: anyOf(areaTypes).id,
      overpass: sometimes(0.3),
    });
    if (layers.length && sometimes(0.3)) chooseLayer(editor, anyOf(flattenLayers(layers)).layer.id);
    // A layer that stayed locked would refuse some of the edits until the test ends.
    const locked = sometimes(0.2) && flattenLayers(layers).find(({ layer }) => layer.locked);
    if (locked) setLayerFields(editor, 'Unlock layer', locked.layer.id, { locked: false });
    const objects = placedObjects(layers);
    if (objects.length)
      selectObjects(
        editor,
        Array.from({ length: 1 + below(2) }, () => anyOf(objects).object.id),
      );
  }

  function useTool({ id }) {
    editor.tools.choose(id);
    for (let presses = 1 + below(4); presses > 0; presses--) {
      const held = {
        pixel: 1,
        button: sometimes(0.1) ? 'right' : 'left',
        shift: sometimes(0.15),
        ctrl: sometimes(0.15),
        alt: sometimes(0.15),
      };
      const places = Array.from({ length: 1 + below(3) }, anyPoint);
      editor.tools.down({ ...held, at: places[0] });
      for (const at of places) editor.tools.move({ ...held, at });
      if (sometimes(0.05)) return;
      if (sometimes(0.05)) editor.tools.key('Escape');
      editor.tools.up({ ...held, at: places.at(-1) });
    }
    editor.tools.key(anyOf(KEYS));
  }

  /** Prefers the `wanted` tools and dialogs. Returns the ways in which it edited. */
  return async (wanted) => {
    editor.tools.cancel();
    chooseThings();
    const ways = [];
    const noting = async (way, act) => {
      const before = editor.document.getState().revision;
      await act();
      if (editor.document.getState().revision !== before) ways.push(way);
    };
    const enabled = (commands) => commands.filter((command) => isEnabled(editor, command));
    if (sometimes(formChance / 2)) await noting('inspector', () => workForm(editor, inspectorPanel, 3, anyOf));
    for (const [way, panel] of Object.entries({ rules: rulesPanel, values: tilesetPanel })) {
      if (!sometimes(wanted.includes(way) ? 2 * formChance : formChance / 3)) continue;
      takeValue();
      await noting(way, () => workForm(editor, panel, 4, anyOf));
    }
    if (sometimes(formChance)) {
      const untried = enabled(DIALOG_COMMANDS).filter(({ id }) => wanted.includes(id.split('.')[0]));
      const command = anyOf(untried.length ? untried : enabled(DIALOG_COMMANDS));
      const open = () => runCommand(editor, command);
      await noting(command.id.split('.')[0], () => workForm(editor, { open }, 3, anyOf));
    }
    for (const [way, open] of Object.entries(ANIMATION_FORMS))
      if (wanted.includes(way)) await noting(way, () => workForm(editor, { open: () => open(editor) }, 12, anyOf));
    const pieceEdits = [...PIECE_EDITS, ...PIECE_FORMS, ...TYPE_EDITS, ...TYPE_FORMS].filter(([way]) =>
      wanted.includes(way),
    );
    if (pieceEdits.length) {
      const [way, { prepare, act }] = anyOf(pieceEdits);
      await prepare?.(editor, anyOf);
      await noting(way, () => act(editor, anyOf));
    }
    if (sometimes(0.5)) await editor.run('prefab.close');
    const preferred = TOOLS.filter(({ id }) => wanted.includes(id));
    const tool = anyOf(preferred.length && sometimes(0.5) ? preferred : TOOLS);
    await noting(tool.id, () => useTool(tool));
    for (let count = below(3); count > 0; count--) await runCommand(editor, anyOf(enabled(EDITING_COMMANDS)));
    return ways;
  };
}

const savedFiles = (project) =>
  writeProject(project).map((file) => [file.path, Buffer.from(file.bytes).toString('latin1')]);

// A form is slow to render, so one seed has them.
test.each([
  [1, 0],
  [2, 0.12],
  [3, 0],
])(
  `${EDITS} random edits are undone to the original bytes and redone to the final ones (seed %i, forms %f)`,
  async (seed, formChance) => {
    const editor = windowlessEditor(original);
    const state = editor.document.getState;
    const first = savedFiles(original);
    const act = randomUser(editor, seed, formChance);
    const used = new Set();
    const fail = vi.spyOn(editor.notices, 'fail');
    const ways = [
      ...TOOL_WAYS,
      ...PIECE_EDITS.keys(),
      ...TYPE_EDITS.keys(),
      ...(formChance ? [...FORM_WAYS, ...PIECE_FORMS.keys(), ...TYPE_FORMS.keys()] : []),
    ];
    const unused = () => ways.filter((way) => !used.has(way));
    for (let turn = 0; turn < 3 * EDITS && (state().undoSteps.length < EDITS || unused().length); turn++) {
      for (const way of await act(unused())) used.add(way);
    }
    editor.tools.cancel();
    const steps = state().undoSteps.length;
    // An InputError is a refusal, with its reason.
    expect(fail.mock.calls.filter(([, error]) => !(error instanceof InputError))).toEqual([]);
    expect(unused()).toEqual([]);
    expect(steps).toBeGreaterThanOrEqual(EDITS);

    expect(followPrefabs(state().project)).toBe(state().project);
    const last = savedFiles(state().project);
    expect(last).not.toEqual(first);
    for (let step = 0; step < steps; step++) editor.document.undo();
    expect(savedFiles(state().project)).toEqual(first);
    for (let step = 0; step < steps; step++) editor.document.redo();
    expect(savedFiles(state().project)).toEqual(last);
  },
  120_000,
);
