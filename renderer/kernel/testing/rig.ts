import { cellAt } from '../../../core/scene/cells.ts';
import { newProject, newScene, newTileLayer } from '../../../core/scene/defaults.ts';
import { layersOfKind, placedObjects } from '../../../core/scene/layers.ts';
import { combineFeatures } from '../feature.ts';
import { currentScene } from '../view/current.ts';
import { testEditor } from './editor.ts';

/** A 64 x 64 scene with `tool` active, driven by synthetic pointer events in map units. */
export function rig(tool, layers = [newTileLayer(1, 'Ground')], mapHandles = []) {
  const project = newProject('Test', [{ ...newScene(1, 'Yard', 64, 64), layers }]);
  const contributions = combineFeatures([{ tools: [{ id: 'tool', start: tool }], mapHandles }]);
  const editor = testEditor(project, { contributions });
  const { tools } = editor;
  const send =
    (kind) =>
    (x, y, more = {}) =>
      tools[kind]({ at: { x, y }, pixel: 1, button: 'left', shift: false, ctrl: false, alt: false, ...more });
  const [down, move, up] = ['down', 'move', 'up'].map(send);
  const drag = (points, more = {}) => {
    move(...points[0], more);
    down(...points[0], more);
    for (const point of points.slice(1)) move(...point, more);
    up(...points.at(-1), more);
  };
  return Object.assign(editor, {
    original: project,
    down,
    move,
    up,
    drag,
    click: (x, y, more = {}) => drag([[x, y]], more),
    scene: () => currentScene(editor),
    objects: () => placedObjects(currentScene(editor).layers).map(({ object }) => object),
    tileAt: (column, row, layer = 0) =>
      cellAt(layersOfKind(currentScene(editor).layers, 'tiles')[layer].layer.cells, column, row),
    steps: () => editor.document.getState().undoSteps.map(({ label }) => label),
  });
}
