// A damaged map ends in an InputError, or in a project that can be saved, exported and read again.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bakeProject } from '../bake/bake-project.ts';
import { InputError } from '../errors.ts';
import { writeProject } from './native/write.ts';
import { decodeText, encodeText } from './text.ts';
import { exported, MILL, open } from './tiled/testing/maps.ts';

const RUNS = Number(process.env.MUTATION_RUNS ?? 80);
const ODD_VALUES = [
  ...['', ' ', '0', '-1', '0.5', '1e9', '1e999', '4294967296', 'NaN', 'true', 'null', '[]', '{}', '[{}]', '[null]'],
  ...['"x"', '__proto__', 'constructor', 'class', 'list', 'area', 'link', 'group', 'mill.tmx', '..'],
];
const TOKENS = /(?<==")[^"]*|"\w+"|[\w.-]+/g;

const share = fc.nat(9999).map((n) => n / 10_000);
const pick = (list, at) => list[Math.floor(at * list.length)];

function replaceToken(text, at, replacement) {
  const token = pick([...text.matchAll(TOKENS)], at);
  return token ? text.slice(0, token.index) + replacement + text.slice(token.index + token[0].length) : text;
}

function changeLines(text, at, change) {
  const lines = text.split('\n');
  const index = Math.floor(at * lines.length);
  return lines.toSpliced(index, 1, ...change(lines[index])).join('\n');
}

/** Most leave the syntax whole, so that they reach past the parser. */
const MUTATIONS = [
  (text, at, other) => replaceToken(text, at, pick(ODD_VALUES, other)),
  (text, at, other) =>
    replaceToken(text, at, JSON.stringify(pick(ODD_VALUES, other)).replaceAll('"', text[0] === '<' ? '' : '"')),
  (text, at, other) => replaceToken(text, at, pick(text.match(TOKENS) ?? [''], other)),
  (text, at, other) => changeLines(text, at, (line) => (other < 0.5 ? [] : [line, line])),
  (text, at, other) => {
    const index = Math.floor(at * text.length);
    return text.slice(0, index) + (other < 0.2 ? '' : String.fromCharCode(other * 128) + text.slice(index + 1));
  },
];

const asJson = exported(open(MILL), 'mill.tmj');
const world = { type: 'world', maps: [{ fileName: 'mill.tmx', x: 8 }], patterns: [{ regexp: 'm(i)(l)l.tmx' }] };
const wall = { type: 'class', name: 'Wall', members: [{ name: 'area', type: 'string', value: 'Road' }] };
const SAMPLES = [
  ['mill.tmx', MILL],
  ['stone.xml', MILL],
  ['gate.tx', MILL],
  ['mill.tmj', asJson],
  ['mill-files/Stone.tsj', asJson],
  ['all.world', { 'all.world': JSON.stringify(world, null, 1), ...MILL }],
  ['a.tiled-project', { ...MILL, 'a.tiled-project': JSON.stringify({ propertyTypes: [wall] }, null, 1) }],
  ['den.map', { 'den.map': 'type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n' }],
];

function openOrRefuse(files) {
  try {
    return open(files);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(`${Object.keys(files)[0]}: `);
    expect(error.message).not.toMatch(/undefined|\[object/);
    return null;
  }
}

test.each(['mill.tmx', 'stone.xml'])('any number of %s, made huge, is refused or can be saved and baked', (path) => {
  const outcomes = new Set();
  for (const { 0: number, index } of MILL[path].matchAll(/(?<=\w=")[\d.]+(?=")/g)) {
    for (const huge of [7_999_999, 2 ** 32]) {
      const text = MILL[path].slice(0, index) + huge + MILL[path].slice(index + number.length);
      // With no images, their declared sizes count.
      const map = openOrRefuse({ 'mill.tmx': MILL['mill.tmx'], 'stone.xml': MILL['stone.xml'], [path]: text });
      if (!map) continue;
      writeProject(map.project);
      try {
        outcomes.add(bakeProject(map, { agents: { body: 1 } }).scenes.length);
      } catch (error) {
        expect(error.message).toContain('the tileset "Stone" lies past the limit of 512 cells');
      }
    }
  }
  expect(outcomes).toEqual(new Set([1]));
});

test.each(SAMPLES)('mutations of %s', (path, files) => {
  const original = typeof files[path] === 'string' ? files[path] : decodeText(files[path]);
  const mutation = fc.tuple(fc.nat(MUTATIONS.length - 1), share, share);
  const outcomes = new Set();
  const property = fc.property(fc.array(mutation, { minLength: 1, maxLength: 2 }), (mutations) => {
    const text = mutations.reduce((text, [kind, at, other]) => MUTATIONS[kind](text, at, other), original);
    const map = openOrRefuse({ ...files, [path]: encodeText(text) });
    outcomes.add(map && !map.warnings.length ? 'opened' : 'objected');
    if (!map) return;
    writeProject(map.project);
    for (const name of ['out.tmx', 'out.tmj']) {
      expect(open(exported(map, name)).report.solids).toEqual(map.report.solids);
    }
  });
  fc.assert(property, {
    seed: Number(process.env.MUTATION_SEED ?? 5),
    numRuns: RUNS,
    unbiased: true,
    endOnFailure: true,
  });
  expect(outcomes).toEqual(new Set(['opened', 'objected']));
});
