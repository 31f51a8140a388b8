import { describe, expect, test } from 'vitest';
import { addValueLayer } from '../../scene/auto-tiles/edits.ts';
import { retile } from '../../scene/auto-tiles/retile.ts';
import { ruleLayersOf } from '../../scene/auto-tiles/rule-layers.ts';
import { valuesOf } from '../../scene/auto-tiles/values.ts';
import { cellAt } from '../../scene/cells.ts';
import { newScene } from '../../scene/defaults.ts';
import { changeScene } from '../../scene/edits/scenes.ts';
import { paintTiles } from '../../scene/edits/tiles.ts';
import { layersOfKind } from '../../scene/layers.ts';
import { makeTile, tileIdOf } from '../../scene/tile.ts';
import { tileInfoOf } from '../../scene/tilesets.ts';
import { importMap } from '../import.ts';
import { writeProject } from '../native/write.ts';
import { Studio } from '../sources/testing/studio.ts';
import { memoryFiles } from '../testing/memory-files.ts';
import { field, IMAGES, intGrid, layer, level, openFiles, project, tile } from './testing/projects.ts';

const rule = (uid, pattern, number, more) => ({
  uid,
  size: Math.sqrt(pattern.length),
  pattern,
  tileRectsIds: [[number]],
  breakOnMatch: true,
  ...more,
});

/** `groups` are those of the IntGrid layer, and also of an auto-layer that reads it. */
function game(layers, groups, levelFields = {}) {
  const { defs } = project([]);
  const intGridValues = defs.layers[0].intGridValues.map((each) => ({ ...each, groupUid: each.value === 2 ? 0 : 3 }));
  const common = { tilesetDefUid: 7, autoRuleGroups: groups, biomeFieldUid: 40 };
  const definitions = [
    { uid: 1, identifier: 'Ground', intGridValues, intGridValuesGroups: [{ uid: 3, identifier: 'Dry' }], ...common },
    { uid: 2, identifier: 'Shade', autoSourceLayerDefUid: 1, ...common },
  ];
  return project([level('Hall', layers, levelFields)], { iid: 'a', defs: { ...defs, layers: definitions } });
}

const open = (json, rules) => openFiles({ 'game.ldtk': json }, rules);
const oneGroup = (...rules) => [{ uid: 9, name: 'All', rules }];

function paintWall(imported, column, row) {
  const [{ tile: value }] = valuesOf(imported.tilesets.find(({ values }) => values));
  const { source } = ruleLayersOf(imported.scenes[0].layers)[0].autoTiles;
  return retile(
    changeScene(imported, 1, (scene) => paintTiles(scene, source, [{ column, row, value }])),
    imported,
  );
}

const topTile = ({ scenes }, name, column, row) =>
  cellAt(layersOfKind(scenes[0].layers, 'tiles').find(({ layer }) => layer.name === name).layer.cells, column, row);

test('saved tiles stay until a stroke comes near, and the stroke is drawn by the rules', () => {
  const ground = intGrid('Ground', { autoLayerTiles: [tile(3, 0, 0)] });
  const shade = layer('AutoLayer', 'Shade', { layerDefUid: 2 });
  const edited = paintWall(open(game([shade, ground], oneGroup(rule(10, [1], 2)))).project, 2, 1);
  const ids = [
    ['Ground tiles', 0, 0],
    ['Ground tiles', 2, 1],
    ['Shade', 2, 1],
  ].map((at) => tileIdOf(topTile(edited, ...at)));
  expect(ids).toEqual([3, 2, 2]);
});

test('a level with nothing drawn yet still gets its rule layer', () => {
  const { project: imported } = open(game([intGrid('Ground')], oneGroup(rule(10, [1], 2))));
  expect(tileIdOf(topTile(paintWall(imported, 1, 1), 'Ground tiles', 1, 1))).toBe(2);
});

test('every setting of a rule, a group and a layer comes in', () => {
  const full = rule(10, [0, 1, -2, 1000001, -1000001, 4000, -4000, 0, 0], 0, {
    ...{ tileMode: 'Stamp', tileRectsIds: [[0, 1, 5]], pivotX: 0.5, pivotY: 1, flipX: true, chance: 0.4, alpha: 0.5 },
    ...{ xModulo: 2, yModulo: 3, xOffset: 1, checker: 'Vertical', outOfBoundsValue: 2, breakOnMatch: false },
    ...{ perlinActive: true, perlinSeed: 77, perlinScale: 0.1, perlinOctaves: 3 },
    ...{ tileXOffset: -4, tileRandomYMin: -1, tileRandomYMax: 2 },
  });
  const group = { uid: 9, name: 'Moss', isOptional: true, requiredBiomeValues: ['Ice'], biomeRequirementMode: 1 };
  const fieldInstances = [{ ...field('Biome', 'Array<LocalEnum.Biome>', ['Ice']), defUid: 40 }];
  const ground = intGrid('Ground', { seed: 12, optionalRules: [9] });
  const { project: imported } = open(game([ground], [{ ...group, rules: [full] }], { fieldInstances }));
  const [{ groups }] = imported.tileRuleSets;
  expect(groups[0]).toMatchObject({ name: 'Moss', optional: true, biomes: ['Ice'], needsAllBiomes: true });
  expect(groups[0].rules[0]).toMatchObject({
    pattern: [
      ['', '0', '!1'],
      ['*', '!*', '@Dry'],
      ['!@Dry', '', ''],
    ],
    ...{ outside: 1, flipX: true, flipY: false, chance: 0.4, opacity: 0.5, stops: false, pivot: { x: 0.5, y: 1 } },
    modulo: { columns: 2, rows: 3, firstColumn: 1, firstRow: 0, stagger: 'columns' },
    noise: { seed: 77, scale: 0.1, octaves: 3 },
    offset: { x: -4, y: 0 },
    jitter: { left: 0, top: -1, right: 0, bottom: 2 },
  });
  expect(groups[0].rules[0].blocks[0].map((row) => row.map((each) => each && tileIdOf(each) + 1))).toEqual([
    [1, 2],
    [0, 514],
  ]);
  expect(ruleLayersOf(imported.scenes[0].layers)[0].autoTiles).toMatchObject({
    seed: 12,
    optionalGroups: [9],
    biomes: ['Ice'],
  });
  expect(valuesOf(imported.tilesets[1]).map(({ group }) => group)).toEqual(['Dry', undefined, 'Dry']);
  expect(writeProject(imported)).not.toEqual([]);
});

test.each([
  [{ size: 2 }, '"pattern" must be 2 x 2 whole numbers'],
  [{ size: 99 }, "past the limit of 9 cells along a side of a tile rule's pattern"],
  [{ tileRectsIds: [[-1]] }, '"tileRectsIds" must be a list of whole numbers'],
  [{ tileXOffset: 1e6 }, "map units in a tile rule's offset"],
])('a rule with %o gives a warning, and the level keeps its tiles', (fault, cause) => {
  const ground = intGrid('Ground', { autoLayerTiles: [tile(3, 0, 0)] });
  const { project: imported, warnings } = open(game([ground], oneGroup(rule(10, [1], 2, fault))));
  expect(warnings).toEqual([expect.stringContaining(cause)]);
  expect([imported.tileRuleSets, tileIdOf(topTile(imported, 'Ground tiles', 0, 0))]).toEqual([undefined, 3]);
});

test('a tile that an import rule makes solid on one layer is solid there after a stroke too', () => {
  const shade = layer('AutoLayer', 'Shade', { layerDefUid: 2, autoLayerTiles: [tile(5, 0, 0)] });
  const rules = [{ layer: 'Shade', tileProperty: 'Mossy', is: 'solid' }];
  const edited = paintWall(open(game([shade, intGrid('Ground')], oneGroup(rule(10, [1], 5))), rules).project, 2, 1);
  const isSolid = (name) => tileInfoOf(edited.tilesets, topTile(edited, name, 2, 1)).solid;
  expect([isSolid('Shade'), isSolid('Ground tiles')]).toEqual([true, false]);
});

test('two copies of a project keep their rules apart', () => {
  const json = game([intGrid('Ground')], oneGroup(rule(10, [1], 2)));
  const { project: both } = importMap(memoryFiles({ ...IMAGES, 'a.ldtk': json, 'b.ldtk': json }), ['a.ldtk', 'b.ldtk']);
  const used = both.scenes.map(({ layers }) => both.tileRuleSets.find(({ id }) => id === layers[1].autoTiles.ruleSet));
  expect(used.map(({ values }) => values)).toEqual(both.scenes.map(({ layers }) => layers[0].values));
  expect(used[0].values).not.toBe(used[1].values);
});

describe('an update', () => {
  const saved = (intGridCsv, autoLayerTiles, number = 2) => ({
    'game.ldtk': game([intGrid('Ground', { intGridCsv, autoLayerTiles })], oneGroup(rule(10, [1], number))),
  });
  const studio = () => new Studio({ ...saved([1, 0, 0, 0, 0, 0, 0, 0], [tile(2, 0, 0)]), ...IMAGES }, ['game.ldtk']);
  const rowOf = (edited, row) => [0, 1, 2, 3].map((column) => tileIdOf(topTile(edited, 'Ground tiles', column, row)));

  test('keeps the tiles that LDtk drew, and draws what was painted in Polku by the new rules', () => {
    const game = studio();
    game.project = paintWall(game.project, 3, 1);
    const { changes } = game.update(saved([1, 1, 0, 0, 0, 0, 0, 0], [tile(3, 0, 0), tile(1, 16, 0)], 3));
    expect([rowOf(game.project, 0), rowOf(game.project, 1)]).toEqual([
      [3, 1, 0, 0],
      [0, 0, 0, 3],
    ]);
    expect(changes.filter(({ kind }) => kind === 'conflict')).toEqual([]);
  });

  test('brings changed rules to a scene that was made in Polku', () => {
    const game = studio();
    const { tilesets, tileRuleSets, scenes } = game.project;
    const valueSet = tilesets.find(({ values }) => values);
    const own = addValueLayer(newScene(50, 'Own', 2, 2), valueSet, tileRuleSets, { id: 1 });
    const walled = paintTiles(own, 1, [{ column: 0, row: 0, value: valuesOf(valueSet)[0].tile }]);
    game.project = retile({ ...game.project, scenes: [...scenes, walled] }, game.project);
    game.update(saved([1, 0, 0, 0, 0, 0, 0, 0], [tile(3, 0, 0)], 3));
    expect(tileIdOf(cellAt(game.scene('Own').layers[1].cells, 0, 0))).toBe(3);
  });

  test.each([
    ['puts another value before it', (values) => [{ value: 9, identifier: 'Lava' }, ...values.toReversed()], 0],
    ['deletes it for another', (values) => [{ value: 9, identifier: 'Lava' }, ...values.slice(1)], 1],
  ])('keeps a wall that was painted in Polku when LDtk %s', (_, change, conflictCount) => {
    const edited = new Studio({ ...saved([1, 2, 2, 2, 2, 2, 0, 0], []), ...IMAGES }, ['game.ldtk']);
    edited.project = paintWall(edited.project, 3, 1);
    const files = saved([9, 2, 2, 2, 2, 2, 0, 0], []);
    const [ground] = files['game.ldtk'].defs.layers;
    ground.intGridValues = change(ground.intGridValues);
    const { changes } = edited.update(files);
    const { cells } = layersOfKind(edited.scene('Hall').layers, 'tiles')[0].layer;
    const values = valuesOf(edited.project.tilesets.find(({ values }) => values));
    const nameAt = (column, row) => values.find(({ tile }) => tile === cellAt(cells, column, row)).name;
    expect([nameAt(0, 0), nameAt(3, 1)]).toEqual(['Lava', 'Walls']);
    expect(changes.filter(({ kind }) => kind === 'conflict')).toHaveLength(conflictCount);
  });

  test('leaves plain a layer that was painted by hand before it had rules', () => {
    const ground = intGrid('Ground', { autoLayerTiles: [tile(2, 0, 0)] });
    const earlier = new Studio({ 'game.ldtk': game([ground], []), ...IMAGES }, ['game.ldtk']);
    const { id } = earlier.scene('Hall').layers[0].layers[1];
    earlier.edit('Hall', (scene) => paintTiles(scene, id, [{ column: 2, row: 1, value: makeTile(1, 1) }]));
    earlier.update({ 'game.ldtk': game([ground], oneGroup(rule(10, [1], 2))) });
    expect([ruleLayersOf(earlier.scene('Hall').layers), rowOf(earlier.project, 1)]).toEqual([[], [0, 0, 1, 0]]);
  });
});
