import { expect, test } from 'vitest';
import { bakeProject } from '../bake/bake-project.ts';
import { level } from '../navigation/testing/play.ts';
import { readWholePack } from '../pack/testing/every-feature.ts';
import { writePack } from '../pack/write.ts';
import { loadPack } from '../runtime/load-pack.ts';
import { newTileInfo } from '../scene/defaults.ts';
import { imagePaths, withImageReplaced } from '../scene/images.ts';
import { mergeProjects } from '../scene/merge/merge.ts';
import { clipOf, framesOf, HERO, sheetOf, withSheet } from '../scene/testing/sprite-sheets.ts';
import { missingFileWarnings } from './missing-files.ts';
import { readProject } from './native/read.ts';
import { writeProject } from './native/write.ts';
import { encodePng } from './png.ts';
import { memoryFiles } from './testing/memory-files.ts';
import { exported, open } from './tiled/testing/maps.ts';

const SHEET = { ...HERO, margin: 1, spacing: 2, scale: 0.5, turning: 'rotate' };
const png = encodePng(80, 160, new Uint8Array(80 * 160 * 4));

function bundle() {
  const project = withSheet(level(32, 32, [], { rows: ['..'] }), SHEET);
  Object.assign(project.tilesets[0].tiles, { 1: { ...newTileInfo(), foot: 0 }, 2: { ...newTileInfo(), foot: 40.5 } });
  project.scenes[0].layers[0].overhead = true;
  return { project, images: new Map([[SHEET.image.path, png]]), warnings: [] };
}

const TRIPS = {
  'a save': ({ project, images }) => {
    const files = Object.fromEntries([...writeProject(project).map(({ path, bytes }) => [path, bytes]), ...images]);
    return readProject(memoryFiles(files), '');
  },
  'a pack': (given) => {
    const bytes = writePack(bakeProject(given));
    return { ...readWholePack(bytes), images: { get: loadPack(bytes).image } };
  },
  'a Tiled map': (given) => open(exported(given, 'map.tmx')),
};

test.each(Object.keys(TRIPS))('a sprite sheet, its image, feet and overhead layers last through %s', (trip) => {
  const { project, images } = TRIPS[trip](bundle());
  expect(project.agentTypes[0].spriteSheet).toEqual(SHEET);
  expect(images.get(SHEET.image.path)).toEqual(png);
  expect([0, 1, 2].map((id) => project.tilesets[0].tiles[id]?.foot)).toEqual([undefined, 0, 40.5]);
  expect(project.scenes[0].layers[0].overhead).toBe(true);
});

test("a sheet's image is replaced and missed like any other", () => {
  const image = { path: 'images/knight.png', width: 90, height: 200 };
  const project = withImageReplaced(bundle().project, SHEET.image.path, image);
  expect(project.agentTypes[0].spriteSheet).toEqual({ ...SHEET, image });
  expect(imagePaths(project)).toContain(image.path);
  expect(missingFileWarnings({ project, images: new Map() }).join()).toContain('sprite sheet "images/knight.png"');
});

test("two branches' clips and directions merge, and the frames of one direction are never mixed", () => {
  const [a, b, c] = [framesOf(0, 0, 1), framesOf(0, 2, 1), framesOf(0, 0, 3)];
  const version = (...clips) => withSheet(level(32, 32, []), sheetOf(clips));
  const { project, changes } = mergeProjects(
    version(clipOf('walk', { down: a })),
    version(clipOf('walk', { down: b, up: a })),
    version(clipOf('walk', { down: c, right: a }), clipOf('wave', { down: a })),
  );
  const [walk, wave] = project.agentTypes[0].spriteSheet.clips;
  expect([walk.directions, wave.name]).toEqual([{ down: b, up: a, right: a }, 'wave']);
  expect(changes.filter(({ kind }) => kind === 'conflict')).toHaveLength(1);
});
