import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { openInput } from '../../app/disk/open-input.ts';
import { writeProject } from '../../core/formats/native/write.ts';
import { seededRandom } from '../../core/random.ts';
import { flattenLayers, placedObjects } from '../../core/scene/layers.ts';
import { objectOutline } from '../../core/scene/placement.ts';
import { makeTile, sheetTileId } from '../../core/scene/tile.ts';
import { isEnabled, runCommand } from '../commands/command.ts';
import { chooseLayer, currentProject, currentScene } from '../document/current.ts';
import { selectedObjects, selectObjects, setObjectOptions } from '../document/selection.ts';
import { COMMANDS } from '../registry/commands.ts';
import { PLACEABLES } from '../tools/objects/placeables.ts';
import { TOOLS, windowlessEditor } from './testing/windowless.ts';

const KEEP = fileURLToPath(new URL('../../resources/samples/keep', import.meta.url));
const EDITS = 200;
const KEYS = ['Enter', 'Enter', 'Enter', 'Escape', 'Backspace', 'Delete', 'Insert', 'ArrowUp', 'Shift+ArrowLeft'];

/** Those that ask a question first, or only move the focus, need a window. */
const EDITING_COMMANDS = COMMANDS.filter(
  ({ id, label }) =>
    /^(edit|tiles|objects|vertices|layer|scene|route)\./.test(id) && !label.endsWith('…') && id !== 'objects.find',
);

const original = openInput(KEEP).project;

/** Someone who uses any tool, key or command anywhere, and leaves gestures half done. */
function randomUser(editor, seed) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const anyOf = (choices) => choices[below(choices.length)];
  const sometimes = (chance) => random() < chance;

  function anyPlace() {
    const aimedAt = sometimes(0.6) && anyOf(selectedObjects(editor));
    const { right, bottom } = currentScene(editor).bounds;
    const corner = aimedAt && anyOf(objectOutline(aimedAt).points);
    const aside = anyOf([0, 0, 6, -6]);
    return corner
      ? { x: corner.x + aside, y: corner.y + aside }
      : { x: random() * (right + 40) - 20, y: random() * (bottom + 40) - 20 };
  }

  function chooseThings() {
    const { layers } = currentScene(editor);
    const { tilesets, areaTypes } = currentProject(editor);
    const tile = () => makeTile(anyOf(tilesets).id, sheetTileId(below(6), below(6)));
    editor.view.setState({
      snap: anyOf(['pixel', 'half', 'grid']),
      stamp: { columns: 2, rows: 1, tiles: [tile(), tile()] },
    });
    const areaMethod = anyOf(['brush', 'eraser', 'rectangle', 'polygon', 'circle']);
    setObjectOptions(editor, {
      placing: anyOf(PLACEABLES).id,
      areaMethod,
      areaId: anyOf(areaTypes).id,
      overpass: sometimes(0.3),
    });
    if (layers.length && sometimes(0.3)) chooseLayer(editor, anyOf(flattenLayers(layers)).layer.id);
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
      const path = Array.from({ length: 1 + below(3) }, anyPlace);
      editor.tools.down({ ...held, at: path[0] });
      for (const at of path) editor.tools.move({ ...held, at });
      if (sometimes(0.05)) return;
      if (sometimes(0.05)) editor.tools.key('Escape');
      editor.tools.up({ ...held, at: path.at(-1) });
    }
    editor.tools.key(anyOf(KEYS));
  }

  return async () => {
    editor.tools.cancel();
    chooseThings();
    const tool = anyOf(TOOLS);
    const before = editor.document.getState().revision;
    useTool(tool);
    const toolEdited = editor.document.getState().revision !== before;
    for (let count = below(3); count > 0; count--) {
      await runCommand(editor, anyOf(EDITING_COMMANDS.filter((command) => isEnabled(editor, command))));
    }
    return toolEdited ? tool.id : null;
  };
}

const savedFiles = (project) =>
  writeProject(project).map(({ path, bytes }) => [path, Buffer.from(bytes).toString('latin1')]);

test.each([1, 2, 3])(
  `${EDITS} random edits are undone to the original bytes and redone to the final ones (seed %i)`,
  async (seed) => {
    const editor = windowlessEditor(original);
    const state = editor.document.getState;
    const first = savedFiles(original);
    const act = randomUser(editor, seed);
    const usedTools = new Set();
    const failures = new Set();
    editor.notices.subscribe(({ log }) => log.at(-1).tone === 'error' && failures.add(log.at(-1).details.join()));
    const unused = () => TOOLS.filter(({ id }) => id !== 'route' && !usedTools.has(id)).map(({ id }) => id);
    for (let turn = 0; turn < 3 * EDITS && (state().undoSteps.length < EDITS || unused().length); turn++) {
      usedTools.add(await act());
    }
    editor.tools.cancel();
    const steps = state().undoSteps.length;
    expect([...failures]).toEqual([]);
    expect(unused()).toEqual([]);
    expect(steps).toBeGreaterThanOrEqual(EDITS);

    const last = savedFiles(state().project);
    expect(last).not.toEqual(first);
    for (let step = 0; step < steps; step++) editor.document.undo();
    expect(savedFiles(state().project)).toEqual(first);
    for (let step = 0; step < steps; step++) editor.document.redo();
    expect(savedFiles(state().project)).toEqual(last);
  },
  120_000,
);
