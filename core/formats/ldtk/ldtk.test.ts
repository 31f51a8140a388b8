import { unzlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { SceneSources } from '../../bake/sources.ts';
import { at, pick, seeded } from '../../bake/testing/scenes.ts';
import { distanceToOutline, outlineBox } from '../../geometry/outline.ts';
import { CHUNK_CELLS, cellAt, chunkRange } from '../../scene/cells.ts';
import { AREA } from '../../scene/defaults.ts';
import { flattenLayers, layersOfKind, placedObjects } from '../../scene/layers.ts';
import { cellSizeOf, objectOutline } from '../../scene/placement.ts';
import { FLIP_X, FLIP_Y, flipsOf, sheetPosition, tileIdOf } from '../../scene/tile.ts';
import { tileInfoOf, tilePicture, tilesetOf } from '../../scene/tilesets.ts';
import {
  entity,
  field,
  furnishedLevel,
  intGrid,
  layer,
  level,
  openFiles,
  openLayers,
  project,
  tile,
} from './testing/projects.ts';

/** The level's eight cells, with # where the middle is solid. */
function solidCells({ project }) {
  const [scene] = project.scenes;
  const solids = new SceneSources(project, scene).solidsIn(scene.bounds);
  const middles = [8, 24].flatMap((y) => [8, 24, 40, 56].map((x) => at(x, y)));
  return middles.map((middle) => (solids.some((solid) => !distanceToOutline(solid, middle)) ? '#' : '.')).join('');
}

/** Every tile that shows, in drawing order. */
function drawnTiles({ project: { scenes } }) {
  return flattenLayers(scenes[0].layers).flatMap(({ layer, offset, opacity, visible }) => {
    const drawn = (placed, x, y) => {
      const { column, row } = sheetPosition(tileIdOf(placed));
      return { t: 4 * row + column, x: x + offset.x, y: y + offset.y, opacity, flips: flipsOf(placed) };
    };
    if (!visible || layer.kind === 'group') return [];
    if (layer.kind === 'objects') return layer.objects.map(({ shape, x, y }) => drawn(shape.tile, x, y));
    const { width } = cellSizeOf(scenes[0], layer);
    return Object.entries(layer.cells).flatMap(([key, chunk]) => {
      const { left, top } = chunkRange(key);
      const place = (i) => [(left + (i % CHUNK_CELLS)) * width, (top + Math.floor(i / CHUNK_CELLS)) * width];
      return [...chunk].flatMap((placed, i) => (placed ? [drawn(placed, ...place(i))] : []));
    });
  });
}

const objectsOf = ({ project }) => placedObjects(project.scenes[0].layers);
const solid = (part, name) => ({ part, name, treatAs: 'solid' });
const nothing = (part, name) => ({ part, name, treatAs: 'nothing' });

describe('what is solid', () => {
  test.each([
    ['values named wall, in any case', 'Ground', [], '#......#'],
    ['every value of a layer named collision', 'COLLISIONS', [], '###....#'],
    ['a chosen layer', 'Ground', [solid('layer', 'ground')], '###....#'],
    ['nothing on a layer ruled out', 'Collisions', [nothing('layer', 'Collisions')], '........'],
    ['a value chosen by layer and name', 'Ground', [solid('intgrid', 'Ground:pond')], '##.....#'],
    ['a value chosen by its name alone', 'Ground', [solid('intgrid', 'Pond')], '##.....#'],
    ['a value chosen by number', 'Ground', [solid('intgrid', 'Ground:5')], '#.#....#'],
    ['a layer less one value', 'Ground', [solid('layer', 'Ground'), nothing('intgrid', 'Ground:1')], '.##.....'],
  ])('%s', (_, name, rules, expected) => {
    const map = openLayers([intGrid(name, { autoLayerTiles: [tile(0, 48, 0)] })], rules);
    expect(solidCells(map)).toBe(expected);
    expect(map.warnings).toEqual(expected.includes('#') ? [] : [expect.stringMatching(/^Nothing in game.ldtk/)]);
  });

  const things = [
    layer('Entities', 'Obstacles', { entityInstances: [entity('Rock', 8, 12), entity('Chest', 24, 12)] }),
    layer('Tiles', 'Decor', { gridTiles: [tile(5, 0, 16), tile(6, 16, 16), tile(6, 0, 16)] }),
  ];
  test.each([
    ['no entity or tile unless the user says so', [], '........'],
    ['a chosen entity type', [solid('entity', 'rock')], '#.......'],
    ['an entity layer less one type', [solid('layer', 'Obstacles'), nothing('entity', 'Rock')], '.#......'],
    ['a chosen tile, even under another', [solid('tile', 'Stone:5')], '....#...'],
    ['a chosen tile layer', [solid('layer', 'Decor')], '....##..'],
  ])('%s', (_, rules, expected) => expect(solidCells(openLayers(things, rules))).toBe(expected));

  test('values, entity types and layers can be areas', () => {
    const as = (part, name, area) => ({ part, name, treatAs: 'area', area });
    const rules = [as('intgrid', 'pond', 'water'), as('entity', 'Rock', 'Road'), as('layer', 'Decor', 'Rubble')];
    const map = openLayers([...things, intGrid('Ground')], rules);
    const [values, decor] = layersOfKind(map.project.scenes[0].layers, 'tiles').map(({ layer }) => layer);
    expect(tileInfoOf(map.project.tilesets, cellAt(values.cells, 1, 0)).area).toBe(AREA.water);
    expect(objectsOf(map)[0].object.role).toEqual({ kind: 'area', area: AREA.road, overpass: false });
    expect(map.project.areaTypes.find(({ id }) => id === decor.area).name).toBe('Rubble');
  });
});

describe('layers', () => {
  test('lie bottom first with their offset, opacity and own grid', () => {
    const fine = intGrid('Fine', { __gridSize: 8, __pxTotalOffsetX: 3, __opacity: 0.5, visible: false });
    const [scene] = openLayers([fine, layer('AutoLayer', 'Trim'), layer('Tiles', 'Floor')]).project.scenes;
    expect(scene).toMatchObject({ tileWidth: 16, background: '#40465b', bounds: { right: 64, bottom: 32 } });
    expect(scene.layers.map(({ name }) => name)).toEqual(['Floor', 'Trim', 'Fine']);
    expect(scene.layers[2]).toMatchObject({ offset: at(3, 0), opacity: 0.5, visible: false, cellSize: { width: 8 } });
  });

  test('IntGrid values are drawn in their colours', () => {
    const { project, images } = openLayers([intGrid('Ground')]);
    const pond = cellAt(project.scenes[0].layers[0].cells, 1, 0);
    const { image, rect } = tilePicture(tilesetOf(project.tilesets, pond), tileIdOf(pond));
    const firstRow = unzlibSync(images.get(image.path).subarray(41, -16)).subarray(1);
    expect([...firstRow.subarray(4 * rect.x, 4 * rect.x + 4)]).toEqual([0, 0, 255, 255]);
  });

  test('a tile keeps its picture through spacing and padding, and its flips, tags and data', () => {
    const map = openLayers([layer('Tiles', 'Floor', { gridTiles: [1, 2, 3].map((f) => tile(5, 16 * f, 0, { f })) })]);
    const placed = cellAt(map.project.scenes[0].layers[0].cells, 1, 0);
    expect(tilePicture(map.project.tilesets[0], tileIdOf(placed)).rect).toEqual({
      x: 19,
      y: 19,
      width: 16,
      height: 16,
    });
    expect(drawnTiles(map).map(({ flips }) => flips)).toEqual([FLIP_X, FLIP_Y, FLIP_X + FLIP_Y]);
    expect(tileInfoOf(map.project.tilesets, placed).properties).toEqual([
      { name: 'Mossy', type: 'bool', value: true },
      { name: 'customData', type: 'string', value: 'slippery' },
    ]);
  });

  test('a tile larger than the grid stands on the pivot of its cell', () => {
    const map = openLayers([layer('Tiles', 'Big', { __gridSize: 8, layerDefUid: 2, gridTiles: [tile(0, 8, 16)] })]);
    expect(drawnTiles(map)).toMatchObject([{ x: 4, y: 8 }]);
  });

  test.each([
    ['on the grid', [0]],
    ['with a few shifts', [0, 0, 5]],
    ['scattered', [0, 0, 0, -3, 1, 2, 7]],
  ])('stacked tiles %s are all drawn, and each overlap in its order', (_, shifts) => {
    const between = seeded(shifts.length);
    const place = () => 16 * Math.floor(between(0, 4)) + pick(between, shifts);
    // A tile's number and flips tell which of the 32 it is.
    const tiles = Array.from({ length: 32 }, (_, i) =>
      tile(i % 8, place(), place(), { f: i >> 3, a: pick(between, [1, 1, 0.5]) }),
    );
    const drawn = drawnTiles(openLayers([intGrid('Ground', { autoLayerTiles: tiles })]));
    const order = drawn.map(({ t, flips }) => t + 8 * [0, FLIP_X, FLIP_Y, FLIP_X + FLIP_Y].indexOf(flips));
    expect(order.toSorted((a, b) => a - b)).toEqual([...tiles.keys()]);
    expect(drawn).toMatchObject(order.map((i) => ({ x: tiles[i].px[0], y: tiles[i].px[1], opacity: tiles[i].a })));
    const overlap = (a, b) => Math.abs(a.x - b.x) < 16 && Math.abs(a.y - b.y) < 16;
    const pairs = drawn.flatMap((a, i) =>
      drawn.flatMap((b, j) => (i < j && overlap(a, b) ? [[order[i], order[j]]] : [])),
    );
    expect(pairs.length).toBeGreaterThan(10);
    expect(pairs.filter(([under, over]) => under > over)).toEqual([]);
  });
});

describe('entities', () => {
  test('cover their box about the pivot, as a picture, an ellipse or a rectangle', () => {
    const entityInstances = [
      entity('Chest', 24, 16, { __tile: { tilesetUid: 7, x: 1, y: 1, w: 34, h: 16 } }),
      entity('Rock', 24, 16),
      entity('Chest', 24, 16, { __tile: { tilesetUid: 8, x: 1, y: 1, w: 16, h: 16 } }),
    ];
    const map = openLayers([layer('Entities', 'Things', { entityInstances })]);
    const shapes = objectsOf(map).map(({ object }) => object.shape);
    expect(shapes.map(({ kind }) => kind)).toEqual(['prop', 'ellipse', 'rectangle']);
    expect(tileInfoOf(map.project.tilesets, shapes[0].tile).imageRect).toEqual({ x: 1, y: 1, width: 34, height: 16 });
    for (const placed of objectsOf(map)) {
      const { left, top, right, bottom } = outlineBox(objectOutline(placed));
      expect([left, top, right, bottom].map(Math.round)).toEqual([16, 8, 32, 16]);
    }
  });

  test('keep fields of every type', () => {
    const fieldInstances = [
      field('name', 'String', 'Big chest'),
      field('weight', 'Float', 2),
      field('locked', 'Bool', 'True'),
      field('paint', 'Color', '#FF0000'),
      field('script', 'FilePath', 'a.lua'),
      field('loot', 'Array<LocalEnum.Loot>', ['Gold']),
      field('home', 'Point', { cx: 3, cy: 1 }),
      field('guard', 'EntityRef', { entityIid: 'rock' }),
      field('twin', 'EntityRef', { entityIid: 'far' }),
      field('note', 'Multilines', null),
    ];
    const entityInstances = [entity('Chest', 8, 8, { fieldInstances }), entity('Rock', 8, 8, { iid: 'rock' })];
    const [chest, rock] = objectsOf(openLayers([layer('Entities', 'Things', { entityInstances })])).map(
      (p) => p.object,
    );
    expect(chest.name).toBe('Big chest');
    expect(rock.name).toBe('Rock');
    expect(chest.foreign.ldtk.fieldInstances).toEqual([field('note', 'Multilines', null)]);
    expect(chest.properties.slice(1)).toMatchObject([
      { name: 'weight', type: 'float', value: 2 },
      { name: 'locked', type: 'bool', value: true },
      { name: 'paint', type: 'color', value: '#ff0000' },
      { name: 'script', type: 'file', value: 'a.lua' },
      { name: 'loot', type: 'list', value: [{ type: 'string', className: 'Loot', value: 'Gold' }] },
      { name: 'home', type: 'class', className: 'Point', value: [{ name: 'cx', value: 3 }, { value: 1 }] },
      { name: 'guard', type: 'object', value: rock.id },
      { name: 'twin', type: 'class', value: [{ name: 'entityIid', value: 'far' }] },
    ]);
  });
});

describe('levels', () => {
  test('of several worlds are scenes, named by world where names clash', () => {
    const worlds = [
      { identifier: 'Day', worldLayout: 'Free', levels: [level('Hall', []), level('Yard', [])] },
      { identifier: 'Night', levels: [level('Hall', [], { fieldInstances: [field('music', 'String', 'owl')] })] },
    ];
    const { scenes, foreign } = openFiles({ 'game.ldtk': project([], { worlds }) }).project;
    expect(scenes.map(({ name }) => name)).toEqual(['Day/Hall', 'Yard', 'Night/Hall']);
    expect(scenes[2].properties).toEqual([{ name: 'music', type: 'string', value: 'owl' }]);
    expect(foreign.ldtk.worlds[0]).toEqual({ identifier: 'Day', worldLayout: 'Free' });
  });

  test('keep their background, cropped and scaled, and what Polku does not use', () => {
    const map = openFiles({ 'game.ldtk': project([furnishedLevel()]) });
    expect(outlineBox(objectOutline(objectsOf(map)[0]))).toEqual({ left: 2, top: 0, right: 61, bottom: 18 });
    expect(map.project.scenes[0].foreign.ldtk.worldX).toBe(-64);
    const { tilesets, ...otherDefinitions } = project([]).defs;
    expect(map.project.foreign.ldtk.defs).toEqual({ ...otherDefinitions, tilesets: [tilesets[1]] });
  });

  test('of early versions list only filled cells, and leave sizes to the definition', () => {
    const layers = [
      layer('Entities', 'Things', { entityInstances: [entity('Rock', 8, 8, { width: undefined, height: undefined })] }),
      intGrid('Ground', { intGridCsv: undefined, intGrid: [{ coordId: 5, v: 0 }] }),
    ];
    expect(solidCells(openLayers(layers))).toBe('.....#..');
    expect(objectsOf(openLayers(layers))[0].object.shape).toEqual({ kind: 'ellipse', width: 10, height: 6 });
  });
});
