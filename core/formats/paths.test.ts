import { expect, test } from 'vitest';
import { extensionOf, fileNamer, findReferenced, isInsidePath, joinPath, relativePath, safeFileStem } from './paths.ts';
import { memoryFiles } from './testing/memory-files.ts';

test.each([
  ['maps', '..\\art\\.\\a.png', 'art/a.png'],
  ['maps', '../../a.png', '../a.png'],
  ['/', '../a.png', '/a.png'],
  ['maps', 'C:\\art\\a.png', 'C:/art/a.png'],
  ['maps', '\\\\share\\a.png', '//share/a.png'],
])('%s joined with %s is %s', (folder, path, joined) => expect(joinPath(folder, path)).toBe(joined));

test('a relative path climbs to the shared folder, but never across drives', () => {
  expect(relativePath('/game/maps/town', '/game/art/a.png')).toBe('../../art/a.png');
  expect(relativePath('C:/game', 'D:/art/a.png')).toBe('D:/art/a.png');
});

test('an extension is in lower case, and a leading dot starts none', () => {
  expect(['a.b/Map.TMX', 'a.b/map', '.world'].map(extensionOf)).toEqual(['.tmx', '', '']);
});

test('a path is inside its folder unless it climbs, has a root or is hidden', () => {
  expect(['a/b.png', '../b', '/b', 'C:/b', '.git/b', 'a\\..\\..'].filter(isInsidePath)).toEqual(['a/b.png']);
});

test.each([
  ['../a:b?', '_a_b_'],
  [' . ', 'unnamed'],
  ['NUL', '_NUL'],
  ['ä'.repeat(300), 'ä'.repeat(56)],
])('name %# becomes one that every system accepts', (name, stem) => expect(safeFileStem(name)).toBe(stem));

test('names that one system would take for the same get numbers', () => {
  const nameFile = fileNamer();
  expect(['a', 'a-2', 'A'].map((name) => nameFile(name, '.png'))).toEqual(['a.png', 'a-2.png', 'A-3.png']);
});

test('a reference finds its exact spelling first, then any other', () => {
  const files = memoryFiles({ 'Art/A.png': 'upper', 'Art/a.png': 'lower' });
  const found = (reference) => findReferenced(files, 'maps/town.tmx', reference)?.path;
  expect(['../Art/a.png', '../ART/A.PNG', '../Art/b.png'].map(found)).toEqual(['Art/a.png', 'Art/A.png', undefined]);
});
