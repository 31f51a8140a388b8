import { expect, test } from 'vitest';
import { at, FLOOR_TILE, ROAD_TILE } from '../bake/testing/scenes.ts';
import { transformPoint } from '../geometry/transform.ts';
import { level, packOf, withBody } from '../navigation/testing/play.ts';
import { newTileInfo, SURFACE } from '../scene/defaults.ts';
import { HERO } from '../scene/testing/sprite-sheets.ts';
import { tileIdOf } from '../scene/tile.ts';

const prop = (x, y, side) => {
  const shape = { kind: 'prop', tile: FLOOR_TILE, width: side, height: side, anchor: at(0.5, 1) };
  return { x, y, rotation: 0, shape, role: { kind: 'none' } };
};
const sceneOf = (project, more = {}) => packOf(withBody(project, 3, { spriteSheet: HERO, ...more })).scene();

/** What shows with bodies at these places, bottom first. Bodies are A, B and so on, and a tile is its row. */
function orderIn(scene, ...places) {
  const actors = places.map((position, id) => ({ id, agent: 'body', scene: scene.name, position }));
  const nameOf = ({ npc, object, transform }) =>
    npc === undefined ? (object ? `prop${object}` : `row${transform[5] / 16}`) : 'ABC'[npc];
  return scene.sprites(undefined, 0, actors).map(nameOf).join(' ');
}

test('bodies go behind or in front of a prop, and of each other, by their feet', () => {
  const scene = sceneOf(level(96, 96, [prop(40, 50, 32)]));
  expect(orderIn(scene, at(40, 55), at(42, 45), at(38, 53))).toBe('B prop1 C A');
});

test('what lies on a prop stays on it while the prop hides a body', () => {
  const scene = sceneOf(level(96, 96, [prop(40, 50, 32), prop(40, 30, 8)]));
  expect(orderIn(scene, at(40, 40))).toBe('A prop1 prop2');
  expect(orderIn(scene, at(40, 52))).toBe('prop1 prop2 A');
});

test('a body stands between two props, even where the one behind is later in its layer', () => {
  const scene = sceneOf(level(96, 96, [prop(40, 70, 16), prop(40, 48, 16)]));
  expect(orderIn(scene, at(40, 60))).toBe('prop2 A prop1');
});

test('a tile lies flat, unless it is taller than its cell, has a foot, or is on an overhead layer', () => {
  const pillar = (change) => {
    const project = level(16, 64, [], { rows: [' ', '=', '.'] });
    change(project.tilesets[0], project.scenes[0].layers[0]);
    return sceneOf(project);
  };
  expect(orderIn(pillar(Object), at(8, 36))).toBe('row1 row2 A');
  const standing = pillar(({ tiles }) => {
    tiles[tileIdOf(ROAD_TILE)] = { ...newTileInfo(), foot: 32 };
  });
  expect([orderIn(standing, at(8, 47)), orderIn(standing, at(8, 49))]).toEqual(['row2 A row1', 'row1 row2 A']);
  const tall = pillar((tileset) => Object.assign(tileset, { tileHeight: 32, image: { ...tileset.image, height: 32 } }));
  expect(orderIn(tall, at(8, 40))).toBe('row0 A row1');
  const roof = pillar((_, layer) => Object.assign(layer, { overhead: true }));
  expect(orderIn(roof, at(8, 50))).toBe('A row1 row2');
});

test('a prop with a foot of 0 lies flat, and a flying body is over everything', () => {
  const project = level(96, 96, [prop(40, 50, 32)]);
  expect(orderIn(sceneOf(project, { surfaces: [SURFACE.air] }), at(40, 40))).toBe('prop1 A');
  project.tilesets[0].tiles[tileIdOf(FLOOR_TILE)] = { ...newTileInfo(), foot: 0 };
  expect(orderIn(sceneOf(project), at(40, 40))).toBe('prop1 A');
});

test('an NPC shows the clip and direction of its walk, and plays a triggered clip from its start', () => {
  const scene = sceneOf(level(400, 96, []));
  const simulation = scene.createSimulation();
  const npc = simulation.spawn({ at: at(300, 50) });
  const shown = () => scene.sprites(undefined, simulation.time, simulation.npcs)[0];
  expect(shown()).toMatchObject({ npc: npc.id, image: 'images/hero.png', source: { x: 0, y: 0 } });
  expect(transformPoint(shown().transform, at(5, 20))).toEqual(at(300, 50));

  npc.moveTo(at(20, 50));
  simulation.step(0.75);
  expect(shown().source).toMatchObject({ x: 10, y: 20 });
  expect(shown().transform[0]).toBe(-1);

  npc.animate('fall');
  const columns = [0.05, 0.1, 0.1, 1].map((seconds) => {
    simulation.step(seconds);
    return shown().source.x / 10;
  });
  expect(columns).toEqual([0, 1, 2, 2]);
});

test('riders, NPCs of other scenes or out of view, and types with no sheet give no sprite', () => {
  const project = level(96, 96, []);
  const scene = sceneOf(project);
  const body = { id: 1, agent: 'body', scene: scene.name, position: at(40, 40) };
  const unseen = [{ carrier: 2 }, { scene: 'Cellar' }, { position: at(200, 40) }, { agent: 'ghost' }];
  expect(scene.sprites(undefined, 0, [body, ...unseen.map((fields) => ({ ...body, ...fields }))])).toHaveLength(1);
  expect(sceneOf(project, { spriteSheet: undefined }).sprites(undefined, 0, [body])).toEqual([]);
});
