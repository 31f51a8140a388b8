import { describe, expect, test } from 'vitest';
import { withCells } from '../../scene/cells.ts';
import * as make from '../../scene/defaults.ts';
import { withSourcePaths } from '../../scene/edits/source-paths.ts';
import { removePrefab } from '../../scene/prefabs/edits.ts';
import { makeTile } from '../../scene/tile.ts';
import { fullProject } from '../native/testing/full-project.ts';
import { decodeText } from '../text.ts';
import * as maps from './testing/maps.ts';
import { writeTiled } from './write.ts';

const { box, exported, layerOf, MILL, objects, objectsOf, open, openJson, tiles } = maps;
const asJson = (bundle) => JSON.parse(decodeText(exported(bundle, 'map.tmj')['map.tmj']));
const bundleOf = (project) => ({ project, images: new Map() });

describe.each(['.tmx', '.tmj'])('a trip through %s', (extension) => {
  const trip = (bundle, stem = 'map') => open(exported(bundle, stem + extension));
  const tripByWorld = (project) => {
    const files = exported(bundleOf(project), `all${extension}`);
    return open({ 'all.world': files['all.world'], ...files });
  };

  test('gives back the same project and images', () => {
    const mill = open(MILL);
    const again = trip(mill, 'mill');
    // The objects of a template go out as plain ones.
    const detached = removePrefab(mill.project, mill.project.prefabs[0].id, 'detach');
    const [before, after] = [detached, again.project].map((project) => withSourcePaths(project, () => ''));
    expect(after).toEqual(before);
    expect(again.images).toEqual(mill.images);
  });

  test("keeps a project's settings, scenes, painted areas and roles", () => {
    const project = fullProject();
    const again = tripByWorld(project);
    const essence = ({ areaTypes, surfaces, agentTypes, scenes }) => ({
      ...{ areaTypes, surfaces, agentTypes },
      scenes: scenes.map(({ name, bounds, paintedAreas }) => ({ name, bounds, paintedAreas })),
    });
    expect(essence(again.project)).toEqual(essence(project));
    const roles = (list) => list.filter(({ id }) => id < 100).map(({ id, role }) => ({ id, role }));
    expect(roles(objectsOf(again))).toEqual(roles(objectsOf({ project })));
    expect(again.project.exportOnSave).toBeUndefined();
  });

  test("keeps the user's choices of what is solid", () => {
    const layers = [
      tiles('Trees', [1, 2, 0, 0]),
      tiles('Solid', [1, 0, 0, 0]),
      objects('O', [box('Crate'), box('collider')]),
    ];
    const rules = [
      { part: 'layer', name: 'Trees', treatAs: 'solid' },
      { part: 'layer', name: 'Solid', treatAs: 'nothing' },
      { part: 'entity', name: 'Crate', treatAs: 'solid' },
      { part: 'entity', name: 'collider', treatAs: 'nothing' },
    ];
    const again = trip(openJson(layers, {}, rules));
    expect(again.report.solids).toEqual(['2 tiles on "Trees"', '1 object on "O"']);
    expect(objectsOf(again)[0]).toMatchObject({ className: 'Crate', role: { kind: 'collider' } });
  });

  test("keeps the user's text as text", () => {
    const text = ' <a b="c">&amp; ]]> \'ä\' 🌲\r\n\tend ';
    const sign = box('', { [text]: text }, { name: text, text: { text } });
    const again = trip(openJson([objects(text, [sign])]));
    expect(layerOf(again, text).objects).toMatchObject([
      { name: text, shape: { text }, properties: [{ name: text, value: text }] },
    ]);
  });

  test('keeps tiles at negative coordinates', () => {
    const map = openJson([tiles('L', [1, 0, 0, 0])]);
    const layer = layerOf(map, 'L');
    layer.cells = withCells(layer.cells, [{ column: -40, row: -1, value: makeTile(1, 2) }]);
    const again = trip(map);
    expect(layerOf(again, 'L').cells).toEqual(layer.cells);
    expect(again.project.scenes[0].bounds).toEqual(map.project.scenes[0].bounds);
  });

  test('keeps the tiles of a missing tileset, and the instances of a missing template, for when they are back', () => {
    const { 'stone.xml': stone, 'gate.tx': gate, ...rest } = MILL;
    const files = exported(open(rest), `mill${extension}`);
    const again = open({ ...files, 'stone.xml': stone, 'gate.tx': gate, 'stone.png': MILL['stone.png'] });
    const whole = open(MILL);
    expect(layerOf(again, 'Ground').cells).toEqual(layerOf(whole, 'Ground').cells);
    expect(objectsOf(again)[1]).toMatchObject({ shape: objectsOf(whole)[1].shape, role: objectsOf(whole)[1].role });
  });
});

test('what Polku does not use is written back, and conventions keep their spelling', () => {
  const map = asJson(open(MILL));
  expect(map).toMatchObject({ class: 'Level', renderorder: 'left-up', parallaxoriginx: 5, nextobjectid: 20 });
  expect(map.editorsettings).toEqual({ chunksize: { width: 32, height: 32 } });
  const [ground, upstairs, things] = map.layers;
  expect(ground).toMatchObject({ parallaxx: 0.5, data: [1, 2, 3, 4, 5, 6, 2147483655, 0, 0, 0, 0, 8] });
  expect(upstairs.layers[0]).toMatchObject({ encoding: 'base64', compression: 'zlib' });
  expect(things).toMatchObject({ color: '#a0a0a4', draworder: 'topdown' });
  expect(things.objects.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(things.objects[0].properties).toContainEqual({ name: 'cost', type: 'string', value: '2,5' });
  expect(things.objects[4]).toMatchObject({ opacity: 0.5, text: { wrap: true, color: '#ff0000' } });
  expect(things.objects[7].properties).toEqual([{ name: 'target', type: 'object', value: 3 }]);
});

test('the unused fields of a tileset and its tiles are written back', () => {
  const stone = JSON.parse(decodeText(exported(open(MILL), 'map.tmj')['map-files/Stone.tsj']));
  expect(stone.transformations).toEqual({ hflip: true, vflip: false, rotate: false, preferuntransformed: true });
  expect(stone.tiles.at(-1)).toMatchObject({ id: 6, objectgroup: { id: 2 } });
  expect(stone.wangsets).toMatchObject([{ tile: 4, colors: [{ probability: 2 }], wangtiles: [{ tileid: 5 }] }]);
});

test('a plain map gains no property of Polku', () => {
  expect(JSON.stringify(asJson(openJson([tiles('Solid', [1, 0, 0, 0]), objects('O', [box('door')])])))).not.toMatch(
    /properties/,
  );
});

test('images and tilesets go to a folder of their own', () => {
  const inFolder = ['stone.png', 'Stone.tsx', 'sack.png'].map((name) => `out-files/${name}`);
  expect(Object.keys(exported(open(MILL), 'out.tmx'))).toEqual(['out.tmx', ...inFolder]);
});

test('no name of a scene leaves the folder or overwrites another', () => {
  const scenes = ['first', '../../up', 'a/b', 'A\\B'].map((name, i) => make.newScene(i + 1, name, 2, 2));
  const paths = Object.keys(exported(bundleOf(make.newProject('p', scenes)), 'out.tmx'));
  expect(paths).toEqual(['out.tmx', 'first.tmx', '_.._up.tmx', 'a_b.tmx', 'A_B-2.tmx', 'out.world']);
});

test('a layer with a grid of its own goes out as tile objects, with a warning', () => {
  const map = openJson([tiles('Fine', [0, 0, 0, 2])]);
  layerOf(map, 'Fine').cellSize = { width: 8, height: 8 };
  expect(writeTiled(map, 'map.tmj').warnings).toEqual([expect.stringContaining('"Fine" has a grid of its own')]);
  expect(asJson(map).layers[0].objects).toMatchObject([{ gid: 2, x: 8, y: 16, width: 16, height: 16 }]);
});
