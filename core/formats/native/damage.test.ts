import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bakeProject } from '../../bake/bake-project.ts';
import { InputError } from '../../errors.ts';
import { newProject, newScene } from '../../scene/defaults.ts';
import { memoryFiles } from '../testing/memory-files.ts';
import { decodeText } from '../text.ts';
import { readProject } from './read.ts';
import { fullProject } from './testing/full-project.ts';
import { writeProject } from './write.ts';

const filesOf = (project) => Object.fromEntries(writeProject(project).map(({ path, bytes }) => [path, bytes]));
const read = (files) => readProject(memoryFiles(files), '');
const CLEAN = filesOf(fullProject());
const [MAIN, YARD] = Object.keys(CLEAN);

/** A refusal names a file. What opens can be saved, and bakes or says why not. */
function outcomeOf(files) {
  let bundle = null;
  try {
    bundle = read(files);
    bakeProject(bundle);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!bundle) expect(error.message).toMatch(/^(project\.polku|scenes\/.*\.json): ./s);
  }
  if (bundle) expect(read(filesOf(bundle.project)).project).toEqual(bundle.project);
  return bundle ? 'opened' : 'refused';
}

function expectSurvives(damaged, seed) {
  const outcomes = new Set();
  fc.assert(
    fc.property(damaged, ([path, content]) => void outcomes.add(outcomeOf({ ...CLEAN, [path]: content }))),
    { seed, numRuns: 150 },
  );
  expect([...outcomes].sort()).toEqual(['opened', 'refused']);
}

describe('damage ends in a clear error or a usable project', () => {
  const [file, place] = [fc.constantFrom(MAIN, YARD), fc.noBias(fc.nat())];

  test('bytes changed, added or lost', () => {
    const splice = ([path, at, lost, added]) => {
      const bytes = [...CLEAN[path]];
      return [path, Uint8Array.from(bytes.toSpliced(at % bytes.length, lost, ...added))];
    };
    expectSurvives(
      fc.tuple(file, place, fc.constantFrom(0, 1, 3, 1e6), fc.uint8Array({ maxLength: 2 })).map(splice),
      3,
    );
  });

  test('lines lost or repeated, as in a bad merge', () => {
    const splice = ([path, at, copies]) => {
      const lines = decodeText(CLEAN[path]).split('\n');
      return [path, lines.flatMap((line, i) => (i === at % lines.length ? Array(copies).fill(line) : line)).join('\n')];
    };
    expectSurvives(fc.tuple(file, place, fc.constantFrom(0, 2)).map(splice), 4);
  });

  test('numbers at their extremes', () => {
    const replace = ([path, at, number]) => {
      const parts = decodeText(CLEAN[path]).split(/(?<=[ [])(-?[\d.]+)(?=[,\s\]}])/);
      return [path, parts.with((2 * at + 1) % (parts.length - 1), number).join('')];
    };
    const extreme = fc.constantFrom('0', '-1', '1e-9', '0.5', '7999999', '-7999999', '4294967296', '1e308', '1e999');
    expectSurvives(fc.tuple(file, place, extreme).map(replace), 5);
  });
});

describe('limits', () => {
  const withLayers = (layers) => {
    const yard = { ...JSON.parse(decodeText(CLEAN[YARD])), layers };
    return { ...CLEAN, [YARD]: JSON.stringify(yard) };
  };
  const groups = (count) => Array.from({ length: count }, (_, id) => ({ kind: 'group', id, name: '', layers: [] }));

  test('256 layers open, and one more is refused', () => {
    expect(read(withLayers(groups(256))).project.scenes[0].layers).toHaveLength(256);
    expect(() => read(withLayers(groups(257)))).toThrow('limit of 256 layers');
  });

  test('vertices are counted over the whole scene, before any is read', () => {
    const object = { shape: { points: Array(500_001).fill(0) } };
    expect(() => read(withLayers([{ objects: [object, object] }]))).toThrow('limit of 1,000,000 collider vertices');
  });

  test('a body too large to bake is refused', () => {
    const main = decodeText(CLEAN[MAIN]).replace('"radius": 4', '"radius": 8193');
    expect(() => read({ ...CLEAN, [MAIN]: main })).toThrow('agentTypes[0].radius: past the limit of 8,192');
  });

  test('nesting too deep to read is not written either', () => {
    expect(() => read({ ...CLEAN, [YARD]: '['.repeat(100_000) })).toThrow('limit of 64 levels');
    const { layers } = read(withLayers(groups(40))).project.scenes[0];
    const nested = layers.reduce((inner, group) => ({ ...group, layers: [inner] }));
    const project = newProject('Deep', [{ ...newScene(1, 'Yard', 8, 8), layers: [nested] }]);
    expect(() => writeProject(project)).toThrow('limit of 64 levels');
  });
});
