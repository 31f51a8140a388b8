// A small project, and edits of its first scene as functions from project to project.
import { withCells } from '../../cells.ts';
import * as make from '../../defaults.ts';
import { changeLayer } from '../../edits/layers.ts';
import { changeObjects } from '../../edits/objects.ts';
import { flattenLayers } from '../../layers.ts';
import { makeTile } from '../../tile.ts';

export const [GRASS, WALL] = [makeTile(1, 0), makeTile(1, 1)];

export function box(id, name = '', role = { kind: 'collider' }) {
  const shape = { kind: 'rectangle', width: 16, height: 16 };
  return make.newObject(id, { x: id * 16, y: 0, rotation: 0, shape }, role, name);
}

/** Town has the layers Ground (1), Things (2) with objects 1 to 3, and the group Upstairs (3) with Lamps (4). */
export function town() {
  const lawn = Array.from({ length: 16 }, (_, at) => ({ column: at % 4, row: at >> 2, value: GRASS }));
  const gate = box(1, 'Gate', { kind: 'door', open: false, key: '' });
  const layers = [
    { ...make.newTileLayer(1, 'Ground'), cells: withCells({}, lawn) },
    { ...make.newObjectLayer(2, 'Things'), objects: [gate, box(2), box(3)] },
    { ...make.newGroupLayer(3, 'Upstairs'), layers: [make.newObjectLayer(4, 'Lamps')] },
  ];
  const scenes = [{ ...make.newScene(1, 'Town', 100, 100), layers }, make.newScene(2, 'Cellar', 4, 4)];
  return { ...make.newProject('Game', scenes), tilesets: [make.newTileset(1, 'Outside', 16)] };
}

export const layerOf = (scene, id) => flattenLayers(scene.layers).find(({ layer }) => layer.id === id)?.layer;

export const inTown = (change) => (project) => ({
  ...project,
  scenes: project.scenes.with(0, change(project.scenes[0])),
});

export const edit = (layerId, fieldsFor) =>
  inTown((scene) => changeLayer(scene, layerId, (layer) => ({ ...layer, ...fieldsFor(layer) })));

export const add = (layerId, object) => edit(layerId, ({ objects }) => ({ objects: [...objects, object] }));

export const set = (objectId, fields) =>
  inTown((scene) => changeObjects(scene, [objectId], (object) => ({ ...object, ...fields })));

export const paint = (places, value) =>
  edit(1, ({ cells }) => ({
    cells: withCells(
      cells,
      places.map(([column, row]) => ({ column, row, value })),
    ),
  }));
