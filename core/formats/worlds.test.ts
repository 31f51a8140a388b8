import { describe, expect, test } from 'vitest';
import { room } from '../bake/testing/scenes.ts';
import { packOf } from '../navigation/testing/play.ts';
import { joinScenes } from '../scene/edits/joins.ts';
import { idPairs, joinedProject, placed } from '../scene/testing/world.ts';
import { touchingPairs } from '../scene/world.ts';
import { level, openFiles, project } from './ldtk/testing/projects.ts';
import { readProject } from './native/read.ts';
import { writeProject } from './native/write.ts';
import { Studio } from './sources/testing/studio.ts';
import { memoryFiles } from './testing/memory-files.ts';
import { box, exported, jsonMap, objects, open } from './tiled/testing/maps.ts';
import { writeTiled } from './tiled/write.ts';

const positions = ({ scenes }) => scenes.map(({ worldPosition }) => worldPosition);
const saved = (document) => Object.fromEntries(writeProject(document).map(({ path, bytes }) => [path, bytes]));
const reopened = (files) => readProject(memoryFiles(files), '').project;

/** The files of a project as the first release saved it, with `foreign` on its scenes. */
function version1(document, foreign) {
  const scenes = document.scenes.map(({ worldPosition: _, ...scene }, index) => ({
    ...scene,
    foreign: foreign[index],
  }));
  const files = saved({ ...document, scenes });
  const { linkArea: _, ...main } = JSON.parse(new TextDecoder().decode(files['project.polku']));
  const source = main.source && { path: main.source.paths[0], rules: main.source.rules };
  return { ...files, 'project.polku': { ...main, source, polku: 1 } };
}

const town = joinedProject(
  placed(room(64, 32, [], { name: 'West' }), -64, 16),
  placed(room(32, 32, [], { name: 'East', id: 2 }), 0, 0),
  room(32, 32, [], { name: 'Inn', id: 3 }),
);

test('positions, joins and folders come back from a saved project', () => {
  const filed = { ...town, scenes: town.scenes.map((scene) => ({ ...scene, folder: 'towns/old' })) };
  expect(reopened(saved(filed)).scenes).toEqual(filed.scenes);
});

test('a pack gives a scene’s place and joins by its name', () => {
  const pack = packOf(town);
  expect(pack.worldPosition('West')).toEqual({
    ...{ world: 'Overworld', x: -64, y: 16, depth: 0 },
    ...{ bounds: { left: -64, top: 16, right: 0, bottom: 48 }, joins: ['East'] },
  });
  expect(pack.worldPosition('Inn')).toBeNull();
  expect(() => pack.worldPosition('Attic')).toThrow('"Attic"');
});

describe('Tiled', () => {
  const map = jsonMap([], { tilesets: [] });
  const maps = [0, 32].map((x) => ({ fileName: `at${x}.tmj`, x, y: -8 }));
  const files = { 'land.world': { maps }, 'at0.tmj': map, 'at32.tmj': map };
  const expected = [0, 32].map((x) => ({ world: 'land', x, y: -8, depth: 0 }));

  test('a world gives each map its position', () => {
    expect(positions(open(files).project)).toEqual(expected);
  });

  test('a project of version 1 gets the positions that it kept among the unused data', () => {
    const old = { ...open(files).project, source: { paths: ['../maps/land.world'], rules: [] } };
    const foreign = maps.map(({ x, y }) => ({ tiledNotes: { world: { x, y } } }));
    const migrated = reopened(version1(old, foreign));
    expect(positions(migrated)).toEqual(expected);
    expect(migrated.scenes.map((scene) => scene.foreign)).toEqual([undefined, undefined]);
  });

  test('an update moves a map and changes its objects, and keeps its joins and folder', () => {
    const game = new Studio(files, ['land.world']);
    game.project = joinScenes(game.project, idPairs(touchingPairs(game.project.scenes)));
    game.edit('at0', (scene) => ({ ...scene, folder: 'north' }));
    const changed = jsonMap([objects('Things', [box('door')])], { tilesets: [] });
    game.update({ 'at0.tmj': changed, 'land.world': { maps: [{ ...maps[0], y: 0 }, maps[1]] } });
    expect(game.objects('at0')).toHaveLength(1);
    expect(game.scene('at0')).toMatchObject({
      worldPosition: { y: 0 },
      folder: 'north',
      joins: [game.scene('at32').id],
    });
    expect(game.scene('at32').joins).toEqual([game.scene('at0').id]);
  });

  test('an export brings back positions and joins, and a scene with no position touches none', () => {
    const output = exported({ project: town, images: new Map() }, 'Overworld.tmx');
    const { scenes } = open({ 'Overworld.world': output['Overworld.world'], ...output }).project;
    expect(positions({ scenes }).slice(0, 2)).toEqual(positions(town).slice(0, 2));
    expect(scenes.map(({ joins }) => joins)).toEqual([[2], [1], undefined]);
    expect(touchingPairs(scenes)).toHaveLength(1);
  });
});

describe('LDtk', () => {
  const at = (name, worldX, worldDepth = 0) => level(name, [], { worldX, worldY: 0, worldDepth, pxWid: 64, pxHei: 64 });
  const levels = [at('A', 0), at('B', 64), at('Above', -64, 1)];
  const read = (more) => openFiles({ 'game.ldtk': project(levels, more) }).project;
  const touching = ({ scenes }) => touchingPairs(scenes).map((pair) => pair.map(({ name }) => name));

  test.each(['Free', 'GridVania'])('levels of a %s layout touch only at one depth', (worldLayout) => {
    expect(positions(read({ worldLayout }))[2]).toEqual({ world: 'game', x: -64, y: 0, depth: 1 });
    expect(touching(read({ worldLayout }))).toEqual([['A', 'B']]);
  });

  test.each(['LinearHorizontal', 'LinearVertical'])('levels of a %s layout have no position', (worldLayout) => {
    expect(positions(read({ worldLayout }))).toEqual([undefined, undefined, undefined]);
  });

  test('each world has its own layout and coordinates', () => {
    const worlds = [
      { identifier: 'Day', worldLayout: 'Free', levels: [at('A', 0)] },
      { identifier: 'Night', worldLayout: 'Free', levels: [at('B', 64)] },
      { identifier: 'Menu', worldLayout: 'LinearVertical', levels: [at('C', -64)] },
    ];
    const opened = openFiles({ 'game.ldtk': project([], { worlds }) }).project;
    expect(positions(opened).map((position) => position?.world)).toEqual(['game/Day', 'game/Night', undefined]);
    expect(touching(opened)).toEqual([]);
  });

  test('a project of version 1 gets the positions of a new import', () => {
    const fresh = read({ worldLayout: 'Free' });
    const foreign = levels.map(({ worldX, worldY, worldDepth }) => ({ ldtk: { worldX, worldY, worldDepth } }));
    expect(positions(reopened(version1({ ...fresh, name: 'game' }, foreign)))).toEqual(positions(fresh));
  });
});

describe('the files of an export to Tiled', () => {
  const from = (path, scene, part) => ({ ...scene, source: { path, part } });
  const game = {
    ...town,
    source: { paths: ['/game/maps'], rules: [] },
    scenes: [
      from('/game/maps/001.tmx', town.scenes[0]),
      { ...town.scenes[2], name: '002' },
      from('/game/maps/002.tmx', town.scenes[1]),
      from('/game/caves.ldtk', room(32, 32, [], { name: 'Cave', id: 4 }), 'some-iid'),
    ],
  };
  const write = (fileName, folder, document = game) =>
    writeTiled({ project: { ...document, tilesets: [] }, images: new Map() }, fileName, folder);
  const paths = ({ files }) => files.map(({ path }) => path).filter((path) => !path.includes('/'));
  const json = ({ files }, name) => JSON.parse(new TextDecoder().decode(files.find(({ path }) => path === name).bytes));
  const sceneIn = (output, name) => json(output, name).properties.find((each) => each.name === 'polkuScene').value;

  test('keep their sources’ names, and the named file is a copy of the first', () => {
    const output = write('all.tmj', '/out');
    const maps = ['001.tmj', '002-2.tmj', '002.tmj', 'Cave.tmj'];
    expect(paths(output)).toEqual(['all.tmj', ...maps, 'all.world']);
    expect(json(output, 'all.world').maps.map(({ fileName }) => fileName)).toEqual(maps);
    expect(['all.tmj', '001.tmj', '002.tmj'].map((name) => sceneIn(output, name))).toEqual(['West', 'West', 'East']);
    expect(output.warnings).toEqual([]);
  });

  test('have no copy when the named file is one of the maps', () => {
    expect(paths(write('cave.tmx', '/out'))).toEqual(['001.tmx', '002-2.tmx', '002.tmx', 'cave.tmx', 'cave.world']);
  });

  test('start with the export’s name beside the sources, and never replace a source’s world', () => {
    const output = write('all.tmx', '/game/maps');
    expect(paths(output)).toEqual([
      'all.tmx',
      'all-001.tmx',
      'all-002-2.tmx',
      'all-002.tmx',
      'all-Cave.tmx',
      'all.world',
    ]);
    expect(output.warnings).toEqual([expect.stringContaining('would overwrite sources such as 001.tmx')]);
    expect(() => write('overworld.tmx', '/game/maps')).toThrow(
      '/game/maps/overworld.world: The export would overwrite',
    );
  });

  test('are numbered, with a warning, where two sources have one name', () => {
    const scenes = ['a', 'b'].map((folder, index) => from(`/game/${folder}/inn.tmx`, town.scenes[index]));
    const output = write('all.tmx', '/out', { ...town, scenes });
    expect(paths(output)).toEqual(['all.tmx', 'inn.tmx', 'inn-2.tmx', 'all.world']);
    expect(output.warnings).toEqual([expect.stringContaining('"East" is written as inn-2.tmx')]);
  });

  test('include a world for each depth, with its true positions', () => {
    const scenes = [town.scenes[0], placed(town.scenes[2], -64, 16, { depth: 1 })];
    const output = write('all.tmx', '/out', { ...town, scenes });
    expect(json(output, 'all-Overworld-depth1.world').maps).toMatchObject([{ fileName: 'Inn.tmx', x: -64, y: 16 }]);
    expect(json(output, 'all.world').maps).toMatchObject([{ x: -64, y: 16 }, { x: 64 }]);
  });
});
