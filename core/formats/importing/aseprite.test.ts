import { unzlibSync, zlibSync } from 'fflate';
import { expect, test } from 'vitest';
import { InputError } from '../../errors.ts';
import { intGrid, level, openFiles, project } from '../ldtk/testing/projects.ts';
import { jsonMap, open, sheet, tiles } from '../tiled/testing/maps.ts';
import { asepriteToPng } from './aseprite.ts';

const words = (...values) => values.flatMap((value) => [value & 255, (value >> 8) & 255]);
const zeros = (count) => new Array(count).fill(0);
const chunk = (type, contents) => [...words(contents.length + 6, 0, type), ...contents];
const layer = ({ flags = 1, depth = 0, blendMode = 0, opacity = 255 } = {}) =>
  chunk(0x2004, [...words(flags, 0, depth, 0, 0, blendMode), opacity, ...zeros(5)]);
const cel = (layerIndex, x, width, values) =>
  chunk(0x2005, [
    ...words(layerIndex, x, 0),
    255,
    ...words(2),
    ...zeros(7),
    ...words(width, 1),
    ...zlibSync(Uint8Array.from(values)),
  ]);

/** Two pixels by one. */
function sprite(bitsAPixel, ...chunks) {
  const frame = [...words(16 + chunks.flat().length, 0, 0xf1fa, chunks.length), ...zeros(8), ...chunks.flat()];
  return Uint8Array.of(...words(0, 0, 0xa5e0, 1, 2, 1, bitsAPixel, 1), ...zeros(112), ...frame);
}

const pixelsOf = (png) => [...unzlibSync(png.subarray(41, -16)).subarray(1)];
const [RED, BLUE, CLEAR] = [[255, 0, 0, 255], [0, 0, 255, 255], zeros(4)];
const palette = chunk(0x2019, [...words(2, 0, 0, 0, 1, 0), ...zeros(8), 1, 0, ...RED, 1, 0, 65, 0, 0, ...BLUE]);
const indexed = sprite(8, palette, layer(), cel(0, 0, 2, [0, 1]));

test.each([
  ['indexed colour, with index 0 clear', indexed, [CLEAR, BLUE]],
  ['an old palette', sprite(8, chunk(4, [1, 0, 1, 1, 255, 0, 0]), layer(), cel(0, 0, 1, [1])), [RED, CLEAR]],
  ['grey', sprite(16, layer(), cel(0, 1, 1, [9, 200])), [CLEAR, [9, 9, 9, 200]]],
  [
    'a faint layer that hangs over the edge',
    sprite(32, layer(), layer({ opacity: 51 }), cel(0, 0, 2, [...RED, ...RED]), cel(1, -1, 2, [...RED, ...BLUE])),
    [[204, 0, 51, 255], RED],
  ],
  [
    'a layer in a hidden group',
    sprite(32, layer({ flags: 0 }), layer({ depth: 1 }), cel(1, 0, 1, RED)),
    [CLEAR, CLEAR],
  ],
])('%s is flattened', (_, file, pixels) => expect(pixelsOf(asepriteToPng(file))).toEqual(pixels.flat()));

test('a change to any byte gives a picture or a clear error', () => {
  const refusals = [...indexed.keys()].filter((at) => {
    try {
      return !asepriteToPng(indexed.with(at, indexed[at] ^ 0x82));
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  });
  expect(refusals.length).toBeGreaterThan(10);
});

test('a tileset in Aseprite form is imported as a PNG, or else kept with a warning', () => {
  const defs = { tilesets: [{ uid: 7, identifier: 'Stone', relPath: 'stone.aseprite', tileGridSize: 1 }] };
  const game = project([level('Hall', [intGrid('Solids')])], { defs });
  const plain = openFiles({ 'game.ldtk': game, 'stone.aseprite': indexed });
  expect(plain.warnings).toEqual([]);
  expect(plain.project.tilesets[0].image).toEqual({ path: 'images/stone.png', width: 2, height: 1 });
  const blended = sprite(32, layer({ blendMode: 1 }), cel(0, 0, 1, RED));
  const kept = openFiles({ 'game.ldtk': game, 'stone.aseprite': blended });
  expect(kept.warnings).toEqual([expect.stringMatching(/"stone.aseprite" cannot be drawn. It has a blend mode/)]);
  expect(kept.images.get('images/stone.aseprite')).toEqual(blended);
});

const openTiled = (image, bytes) => {
  const tilesets = [sheet({ image, tilewidth: 1, tileheight: 1 })];
  return open({ 'map.tmj': jsonMap([tiles('Solid', [1, 0, 0, 0])], { tilesets }), [image]: bytes });
};

test.each([
  ['stone.aseprite', indexed, 'images/stone.png'],
  [
    'stone.svg',
    '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"/>',
    'images/stone.svg',
  ],
])("Tiled's tileset %s is imported at its own size", (name, bytes, path) => {
  const { project, warnings } = openTiled(name, bytes);
  expect([project.tilesets[0].image, warnings]).toEqual([{ path, width: 2, height: 1 }, []]);
});

test('an image that nothing here can draw is kept, with a warning', () => {
  const { images, warnings } = openTiled('stone.tga', indexed);
  expect([[...images.keys()], warnings]).toEqual([
    ['images/stone.tga'],
    [expect.stringMatching(/"stone.tga" cannot be drawn/)],
  ]);
});
