import { expect, test } from 'vitest';
import { memoryFiles } from '../../testing/memory-files.ts';
import { printRules, readRulesFile } from './rules-file.ts';

const GOOD = { layer: 'Walls', is: 'solid' };
const read = (content) => readRulesFile(memoryFiles({ 'my rules.json': content }), 'my rules.json', () => {});

test.each([
  [{ layer: 'A', is: 'squishy' }, /"is" must be one of solid, nothing, area, link.*but is "squishy"/],
  [{ layer: 'A' }, /"is" is missing/],
  [{ is: 'solid' }, /It has no condition/],
  [{ layers: 'A', is: 'solid' }, /Unknown condition or field "layers"/],
  [{ layer: 'A', is: 'solid', key: 'brass' }, /Unknown condition or field "key"/],
  [{ layer: ['A', 'B'], is: 'solid' }, /"layer" must be text/],
  [{ layer: 'A', class: null, is: 'solid' }, /"class" must be text, but is null/],
  [{ layer: 'A', value: 'x', is: 'solid' }, /"value" needs a "property"/],
  [{ layer: 'A{', is: 'solid' }, /"layer": "A\{" has a \{ with no name/],
  [{ layer: 'a'.repeat(201), is: 'solid' }, /"layer": The pattern is past the limit of 200/],
  [{ layer: 'A', is: 'area' }, /"area" is missing/],
  [{ class: 'A', is: 'door', open: 'ajar' }, /"open" must be true or false/],
  [{ class: 'A', is: 'link', cost: -1 }, /"cost" must be a number from zero up/],
  [{ class: 'A', is: 'teleport', x: '{x}' }, /A teleport leads to one of these/],
  [{ class: 'A', is: 'teleport', target: 'B', column: 1, row: 2 }, /A teleport leads to one of these/],
  ['Walls', /A rule is written as in/],
])('%j is refused with its file, number and cause', (rule, cause) => {
  const attempt = () => read({ rules: [GOOD, rule] });
  expect(attempt).toThrow(new RegExp(`^my rules\\.json: rule 2: ${cause.source}`));
});

test('a file that holds no list of rules says how one looks', () => {
  expect(() => read(GOOD)).toThrow('my rules.json: A rules file is written as in { "rules": [');
  expect(() => read('{ "rules": [\n{ layer: 1 }] }')).toThrow('my rules.json: line 2');
});

test('printed rules read back the same, with a byte order mark and Windows line ends too', () => {
  const rules = [GOOD, { layer: 'Kylä "2"', intGrid: 0, is: 'item', tags: ['red', '{kind}'], keepOwn: true }];
  expect(read(`\uFEFF${printRules(rules).replaceAll('\n', '\r\n')}`)).toEqual(rules);
});

test('with no property to test, "value" is the field of a trap', () => {
  expect(read([{ class: 'Spikes', is: 'trap', value: 'health' }])).toEqual([
    { class: 'Spikes', is: 'trap', trapValue: 'health' },
  ]);
});
