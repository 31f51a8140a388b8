import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withCells } from '../cells.ts';
import { newTileLayer } from '../defaults.ts';
import { duplicateLayer, groupLayer, moveLayer, removeLayer, stepLayer } from '../edits/layer-tree.ts';
import { addLayer, changeLayer } from '../edits/layers.ts';
import { withTilesetsRenumbered } from '../edits/renumber.ts';
import { duplicateScene, resizeScene } from '../edits/scene-list.ts';
import { changeScene } from '../edits/scenes.ts';
import { paintTiles } from '../edits/tiles.ts';
import { removeTileset } from '../edits/tilesets.ts';
import { FLIP_X, FLIP_Y, makeTile } from '../tile.ts';
import { changeRuleSet, setAutoTiles } from './edits.ts';
import { mapTileRules } from './references.ts';
import { retile, retileAll } from './retile.ts';
import { ruleLayersOf } from './rule-layers.ts';
import {
  ART,
  art,
  changesOf,
  DRAWN,
  drawnLayer,
  island,
  looseTiles,
  painted,
  picture,
  RULE_SET,
  rule,
  SOURCE,
  stackAt,
  VALUES,
} from './testing/island.ts';

const edited = (project, change) => retile(changeScene(project, 1, change), project);
const withRules = (project, change) => retile(changeRuleSet(project, RULE_SET, change), project);
const field = (side) => Array(side).fill('#'.repeat(side));
const share = (project) => picture(project).join('').replaceAll('.', '').length / picture(project).join('').length;

describe('patterns', () => {
  test.each([
    ['1', '1...'],
    ['!1', '.111'],
    ['*', '111.'],
    ['!*', '...1'],
    ['@Hard', '1.1.'],
    ['!@Hard', '.1.1'],
  ])('the test %s on a wall, water, a rock and nothing', (test, expected) => {
    expect(picture(island(['#~o.'], [rule(1, test, 1)]))).toEqual([expected]);
  });

  test('a 7 x 7 pattern sees three cells away', () => {
    const rows = Array(7).fill('. . . . . . .').with(0, '2 . . . . . .');
    expect(picture(island(['~...', '....', '....', '....'], [rule(1, rows.join('/'), 1)])).at(-1)).toBe('...1');
  });

  test.each([
    [undefined, '..1'],
    ['empty', '..1'],
    [1, '1.1'],
    ['nearest', '..1'],
  ])('with %s outside, a cell right of a wall', (outside, expected) => {
    expect(picture(island(['.#.'], [rule(1, '. . . / 1 . . / . . .', 1, { outside })]))).toEqual([expected]);
  });

  test('outside cells fail even a negative test, unless the rule says what they hold', () => {
    const edge = (outside) => picture(island(['##'], [rule(1, '. . . / !1 1 . / . . .', 1, { outside })]));
    expect([undefined, 'empty', 'nearest'].flatMap(edge)).toEqual(['..', '1.', '..']);
  });

  test('a mirrored match draws a mirrored tile', () => {
    const corner = rule(1, '2 . . / . 1 . / . . .', 1, { flipX: true, flipY: true });
    const project = island(['#.#', '.~.', '#.#'], [corner]);
    const corners = [stackAt(project, 2, 2), stackAt(project, 0, 2), stackAt(project, 2, 0), stackAt(project, 0, 0)];
    expect(corners).toEqual([0, FLIP_X, FLIP_Y, FLIP_X + FLIP_Y].map((flips) => [art(1, flips)]));
  });
});

describe('which rule draws', () => {
  test('the first match stops the rest, or else lies on top of them', () => {
    const rules = (stops) => [rule(1, '1', 1, { stops }), rule(2, '*', 2), rule(3, '*', 3)];
    expect(stackAt(island(['#'], rules(true)), 0, 0)).toEqual([art(1)]);
    expect(stackAt(island(['#'], rules(false)), 0, 0)).toEqual([art(2), art(1)]);
  });

  test('nothing is drawn beneath an opaque tile', () => {
    const project = island(['#'], [rule(1, '1', 1, { stops: false }), rule(2, '*', 2)]);
    expect(looseTiles(withRules(project, (set) => ({ ...set, opaqueTiles: [art(1)] })))).toEqual([`0,0,${art(1)},1`]);
  });

  test('modulo picks columns and rows, and can stagger them', () => {
    const drawn = (more) =>
      picture(
        island(field(4), [rule(1, '1', 1, { modulo: { columns: 2, rows: 2, firstColumn: 0, firstRow: 0, ...more } })]),
      );
    expect(drawn({ firstColumn: 1 })).toEqual(['.1.1', '....', '.1.1', '....']);
    expect(drawn({ stagger: 'rows' })).toEqual(['1.1.', '....', '.1.1', '....']);
    expect(drawn({ stagger: 'columns' })).toEqual(['1...', '..1.', '1...', '..1.']);
  });

  test('chance draws about its share, and another seed draws other cells', () => {
    const [one, other] = [1, 2].map((seed) =>
      island(field(40), [rule(1, '1', 1, { chance: 0.3 })], { settings: { seed } }),
    );
    expect(share(one)).toBeCloseTo(0.3, 1);
    expect(picture(other)).not.toEqual(picture(one));
  });

  test('noise draws patches over about half of the map', () => {
    const project = island(field(64), [rule(1, '1', 1, { noise: { seed: 5, scale: 0.15, octaves: 2 } })]);
    expect(share(project)).toBeCloseTo(0.5, 1);
    // Cells picked one by one would lie in runs of two.
    expect(
      picture(project)
        .join('')
        .match(/1+|\.+/g).length,
    ).toBeLessThan((64 * 64) / 3.5);
  });

  test('each of several tiles is picked', () => {
    const project = island(field(8), [rule(1, '1', 1, { blocks: [1, 2, 3].map((id) => [[art(id)]]) })]);
    expect(new Set(picture(project).join(''))).toEqual(new Set('123'));
  });

  test.each([
    [{ active: false }, {}, '.'],
    [{ optional: true }, {}, '.'],
    [{ optional: true }, { optionalGroups: [1] }, '1'],
    [{ biomes: ['Ice', 'Cave'] }, { biomes: ['Cave'] }, '1'],
    [{ biomes: ['Ice', 'Cave'] }, { biomes: ['Sand'] }, '.'],
    [{ biomes: ['Ice', 'Cave'], needsAllBiomes: true }, { biomes: ['Cave'] }, '.'],
  ])('a group with %o on a layer with %o', (fields, settings, expected) => {
    const project = island(['#'], [rule(1, '1', 1)], { settings });
    const changed = withRules(project, (set) => ({ ...set, groups: [{ ...set.groups[0], ...fields }] }));
    expect(picture(changed)).toEqual([expected]);
  });
});

describe('what a rule draws', () => {
  const tree = [
    [
      [art(1), art(2), art(3)],
      [0, art(4), 0],
    ],
  ];

  test('a stamp lies with its pivot on the cell', () => {
    const project = island(['...', '.#.'], [rule(1, '1', 0, { blocks: tree, pivot: { x: 0.5, y: 1 } })]);
    expect(picture(project)).toEqual(['123', '.4.']);
  });

  test('an offset and opacity get a tier of their own, above what they cover', () => {
    const shadow = rule(1, '1', 1, { offset: { x: -5, y: 0 }, opacity: 0.5, stops: false });
    const project = island(['~#'], [shadow, rule(2, '2', 2)]);
    expect(looseTiles(project)).toEqual([`0,0,${art(2)},1`, `11,0,${art(1)},0.5`]);
    expect(drawnLayer(project).layers.map(({ opacity }) => opacity)).toEqual([1, 0.5]);
  });

  test('tiles with a random offset are props within its range', () => {
    const project = island(field(8), [rule(1, '1', 1, { jitter: { left: 1, top: 0, right: 3, bottom: 0 } })]);
    const [{ objects }] = drawnLayer(project).layers;
    expect(new Set(objects.map(({ id }) => id)).size).toBe(64);
    expect(new Set(objects.map(({ x, y }) => `${x % 16},${y % 16}`))).toEqual(new Set(['1,0', '2,0', '3,0']));
  });

  test('a layer can draw from another tileset, and leave out the cells of a mask', () => {
    const project = island(['##'], [rule(1, '1', 1)]);
    const masked = edited(project, (scene) =>
      setAutoTiles(addLayer(scene, newTileLayer(9, 'By hand')), DRAWN, { mask: 9, tileset: 5 }),
    );
    const drawn = edited(masked, (scene) => paintTiles(scene, 9, [{ column: 0, row: 0, value: art(8) }]));
    expect(looseTiles(drawn)).toEqual([`16,0,${makeTile(5, 1)},1`]);
  });
});

describe('following edits', () => {
  const MIXED = [
    rule(1, '. . . . . / . . . . . / . . 1 . 2 / . . . . . / . . . . .', 1, { flipX: true, stops: false }),
    rule(2, '. !* . / . * . / . . .', 2, { jitter: { left: -9, top: -20, right: 9, bottom: 0 }, stops: false }),
    rule(3, '3', 0, {
      blocks: [
        [
          [art(3), art(4)],
          [art(5), art(6)],
        ],
      ],
      pivot: { x: 0.5, y: 1 },
      chance: 0.7,
    }),
    rule(4, '. 1 . / . !1 . / . . .', 7, { opacity: 0.5, outside: 'nearest', offset: { x: -8, y: -8 }, stops: false }),
    rule(5, '*', 8, { noise: { seed: 1, scale: 0.3, octaves: 2 } }),
  ];

  test.each([
    ['with', MIXED],
    ['without', MIXED.slice(0, -1)],
  ])('after any strokes, the tiles are those of a full redraw, %s noise', (_, rules) => {
    const near = fc.integer({ min: 27, max: 35 });
    const stroke = fc.tuple(fc.constantFrom(['##~'], ['.', '.'], ['o'], ['~~', '~#']), near, near);
    fc.assert(
      fc.property(fc.array(stroke, { minLength: 1, maxLength: 8 }), (strokes) => {
        const start = island(['.'], rules, { columns: 36, rows: 36 });
        const project = strokes.reduce((each, args) => painted(each, changesOf(...args)), start);
        expect(looseTiles(project)).toEqual(looseTiles(retileAll(project)));
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test('a stroke leaves tiles outside its neighbourhood as they are, even those that the rules would not draw', () => {
    const project = island(['#'.repeat(9)], [rule(1, '. . . / . 1 1 / . . .', 1)]);
    const odd = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((column) => ({ column, row: 0, value: art(9) }));
    const imported = changeScene(project, 1, (scene) =>
      changeLayer(scene, DRAWN, (layer) => ({ ...layer, cells: withCells({}, odd) })),
    );
    expect(picture(painted(imported, changesOf(['.'], 4)))).toEqual(['999..1999']);
    expect(withRules(imported, (set) => ({ ...set, name: 'Renamed' })).scenes).toBe(imported.scenes);
  });

  test('an edit that starts again from where its gesture began is redrawn from there', () => {
    const start = island(['#....'], [rule(1, '1', 1)]);
    const midway = painted(start, changesOf(['.#']));
    const again = changeScene(start, 1, (scene) => paintTiles(scene, SOURCE, changesOf(['....#'])));
    expect(picture(retile(again, midway, start))).toEqual(['....1']);
  });

  test('a changed rule reaches every scene', () => {
    const project = duplicateScene(island(['#'], [rule(1, '1', 1)]), 1, 2);
    const changed = withRules(project, (set) => mapTileRules(set, () => rule(1, '1', 2)));
    expect([0, 1].map((index) => drawnLayer(changed, index).cells['0,0'][0])).toEqual([art(2), art(2)]);
  });

  test('a larger scene is drawn to its new edge', () => {
    const size = { columns: 3, rows: 1, tileWidth: 16, tileHeight: 16 };
    const project = edited(island(['#'], [rule(1, '!*', 1)]), (scene) => resizeScene(scene, size));
    expect(picture(project)).toEqual(['.11']);
  });

  test('a copy of both layers reads its own values', () => {
    const { scenes } = island(['#'], [rule(1, '1', 1)]);
    const copied = duplicateLayer(moveLayer(groupLayer(scenes[0], SOURCE, 50), DRAWN, 50, 'inside'), 50, 51);
    const [values, drawn] = copied.layers[1].layers;
    expect(drawn.autoTiles.source).toBe(values.id);
  });

  test('no layer can be moved in among the tiers', () => {
    const [scene] = island(['#'], [rule(1, '1', 1, { opacity: 0.5 })]).scenes;
    expect(moveLayer(scene, SOURCE, DRAWN, 'inside')).toBe(scene);
    expect(stepLayer(scene, SOURCE, 1).layers.map(({ id }) => id)).toEqual([DRAWN, SOURCE]);
  });

  test('the tiles stay when the value layer or the value set is deleted', () => {
    const project = island(['#'], [rule(1, '1', 1)]);
    expect(picture(edited(project, (scene) => removeLayer(scene, SOURCE)))).toEqual(['1']);
    const without = retile(removeTileset(project, VALUES), project);
    expect([picture(without), without.tileRuleSets, ruleLayersOf(without.scenes[0].layers)]).toEqual([
      ['1'],
      undefined,
      [],
    ]);
  });

  test('rules lose the tiles of a deleted tileset, and follow a renumbered one', () => {
    const project = island(['#.'], [rule(1, '1', 1)]);
    expect(removeTileset(project, ART).tileRuleSets[0].groups[0].rules[0].blocks).toEqual([]);
    const swapped = withTilesetsRenumbered(
      project,
      new Map([
        [ART, VALUES],
        [VALUES, ART],
      ]),
    );
    expect(swapped.scenes[0].layers[0].values).toBe(ART);
    expect(looseTiles(retileAll(swapped))).toEqual([`0,0,${makeTile(VALUES, 1)},1`]);
  });
});
