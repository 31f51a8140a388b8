import { describe, expect, test } from 'vitest';
import { room } from '../bake/testing/scenes.ts';
import { packOf } from '../navigation/testing/play.ts';
import { joinedProject, placed } from '../scene/testing/world.ts';
import { touchingPairs } from '../scene/world.ts';
import { level, openFiles, project } from './ldtk/testing/projects.ts';
import { readProject } from './native/read.ts';
import { writeProject } from './native/write.ts';
import { memoryFiles } from './testing/memory-files.ts';
import { exported, jsonMap, open } from './tiled/testing/maps.ts';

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
