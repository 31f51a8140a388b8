import { cellAt } from '../../../core/scene/cells.ts';
import { newProject, newScene, newTileLayer } from '../../../core/scene/defaults.ts';
import { layersOfKind, placedObjects } from '../../../core/scene/layers.ts';
import { currentScene } from '../../document/current.ts';
import { createDocument } from '../../document/document.ts';
import { createNotices } from '../../document/notices.ts';
import { createView } from '../../document/view.ts';
import { createToolbox } from '../toolbox.ts';

/** A 64 x 64 scene with `tool` in hand, driven by synthetic pointer events in map units. */
export function rig(tool, layers = [newTileLayer(1, 'Ground')]) {
  const project = newProject('Test', [{ ...newScene(1, 'Yard', 64, 64), layers }]);
  const bench = { document: createDocument(project), view: createView(), notices: createNotices() };
  const tools = createToolbox(bench, [{ id: 'tool', start: tool }]);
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
  return {
    ...bench,
    original: project,
    tools,
    down,
    move,
    up,
    drag,
    click: (x, y, more = {}) => drag([[x, y]], more),
    scene: () => currentScene(bench),
    objects: () => placedObjects(currentScene(bench).layers).map(({ object }) => object),
    tileAt: (column, row, layer = 0) =>
      cellAt(layersOfKind(currentScene(bench).layers, 'tiles')[layer].layer.cells, column, row),
    steps: () => bench.document.getState().undoSteps.map(({ label }) => label),
  };
}
