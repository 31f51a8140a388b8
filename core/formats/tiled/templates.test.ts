import { expect, test } from 'vitest';
import { changeObjects } from '../../scene/edits/objects.ts';
import { changeScene } from '../../scene/edits/scenes.ts';
import { UPRIGHT } from '../../scene/pieces/orientation.ts';
import { placePrefab, removePrefab } from '../../scene/prefabs/edits.ts';
import { followPrefabs } from '../../scene/prefabs/follow.ts';
import { instancesIn } from '../../scene/prefabs/instances.ts';
import { overridesOf } from '../../scene/prefabs/overrides.ts';
import { Studio } from '../sources/testing/studio.ts';
import { jsonMap, objects, properties } from './testing/maps.ts';

const [TOWN, CAVE, GATE] = ['game/maps/town.tmj', 'game/maps/cave.tmj', 'game/gate.tx'];

const template = (key, width = 4) =>
  `<template><object name="Gate" type="door" width="${width}" height="16"><properties><property name="key" value="${key}"/></properties></object></template>`;
const gate = (id, x, own = {}) => ({ id, x, y: 2.123456789, template: '../gate.tx', ...own });
const map = (...things) => jsonMap([objects('Things', things, { id: 2 })]);
const ironGate = gate(2, 20, { properties: properties({ key: 'iron' }) });

const studio = () =>
  new Studio({ [GATE]: template('brass'), [TOWN]: map(gate(1, 8), ironGate), [CAVE]: map(gate(1, 0)) }, ['game/maps']);
const gates = (game, scene) => game.objects(scene).map(({ x, shape, role }) => `${x} ${shape.width} ${role.key}`);
const overridden = (scene) =>
  instancesIn(scene).map((placed) => overridesOf(scene, placed).map(({ path }) => path.join('.')));

function placeGate(game, x) {
  game.edit('cave', (scene) => placePrefab(scene, game.project.prefabs[0], [{ x, y: 0, ...UPRIGHT }]));
}

function changeGate(game, change) {
  const edited = changeScene(game.project, game.project.prefabs[0].id, (prefab) => changeObjects(prefab, [1], change));
  game.project = followPrefabs(edited);
}

test('a template is one prefab for all its maps, and what an object sets for itself is an override', () => {
  const game = studio();
  expect(game.project.prefabs.map(({ name }) => name)).toEqual(['gate']);
  expect([overridden(game.scene('town')), overridden(game.scene('cave'))]).toEqual([[[], ['role.key']], [[]]]);
  changeGate(game, (object) => ({ ...object, role: { ...object.role, key: 'gold' } }));
  expect(gates(game, 'town')).toEqual(['8 4 gold', '20 4 iron']);
  expect(game.objects('town')[0].y).toBe(2.123456789);
});

test('a template that changes in Tiled reaches the instances that were placed in Polku too', () => {
  const game = studio();
  placeGate(game, 30);
  const { changes } = game.update({ [GATE]: template('tin', 6) });
  expect([gates(game, 'town'), gates(game, 'cave')]).toEqual([
    ['8 6 tin', '20 6 iron'],
    ['0 6 tin', '30 6 tin'],
  ]);
  expect([changes.filter(({ kind }) => kind === 'conflict'), overridden(game.scene('cave'))]).toEqual([[], [[], []]]);
  expect(game.update({}, { rules: [] }).changes).toEqual([]);
});

test('an object that is moved or added in Tiled follows a change that was made to the prefab in Polku', () => {
  const game = studio();
  changeGate(game, (object) => ({ ...object, shape: { ...object.shape, width: 9 } }));
  const { changes } = game.update({ [TOWN]: map(gate(1, 12), ironGate, gate(3, 40)) });
  expect(gates(game, 'town')).toEqual(['12 9 brass', '20 9 iron', '40 9 brass']);
  expect([changes.filter(({ kind }) => kind === 'conflict'), overridden(game.scene('town'))]).toEqual([
    [],
    [[], ['role.key'], []],
  ]);
});

test('a prefab that was deleted in Polku stays deleted, and one that Tiled drops stays while Polku uses it', () => {
  const [deleting, using] = [studio(), studio()];
  deleting.project = removePrefab(deleting.project, deleting.project.prefabs[0].id, 'detach');
  deleting.update({ [TOWN]: map(gate(1, 8), ironGate, { id: 3, x: 1, y: 1, point: true }) });
  expect(deleting.project.prefabs ?? []).toEqual([]);
  placeGate(using, 30);
  using.update({ [TOWN]: map(), [CAVE]: map(), [GATE]: null });
  expect([using.project.prefabs.length, gates(using, 'cave')]).toEqual([1, ['30 4 brass']]);
});

test('an object whose template is missing is a plain one', () => {
  const game = new Studio({ [CAVE]: map(gate(1, 0)) }, ['game/maps']);
  expect([game.project.prefabs, game.objects('cave').length]).toEqual([undefined, 1]);
});
