import { expect, test } from 'vitest';
import { pick, seeded } from '../../../bake/testing/scenes.ts';
import { literal } from '../../../scene/import-rules.ts';
import { fillTemplate, Pattern } from './pattern.ts';

const captured = (pattern, text) => {
  const captures = new Pattern(pattern).match(text);
  return captures && Object.fromEntries(captures);
};

test.each([
  ['walls', ' WALLS ', {}],
  ['wall', 'walls', null],
  ['*_blocking', '_blocking', {}],
  ['a.c', 'abc', null],
  ['', '', {}],
  ['', 'x', null],
  ['kylä', 'KYLA\u0308', {}],
  ['go {Map},{x},{y}', 'go Town.tmx,4,12', { map: 'Town.tmx', x: '4', y: '12' }],
  ['go {map},{x},{y}', 'go town,4,12,0.3', null],
  ['go {map},{x},{y}*', 'go town,4,12,0.3', { map: 'town', x: '4', y: '12' }],
  ['*{n}', 'to 123', { n: '123' }],
  ['{name}', '', null],
  ['{name}', 'two words', null],
  ['a{*}{{}b}', 'a*{b}', {}],
])('%j on %j catches %j', (pattern, text, expected) => expect(captured(pattern, text)).toEqual(expected));

test('a pattern that would make a backtracking matcher run for years is answered', () => {
  expect(captured(`b${'*a'.repeat(90)}`, 'a'.repeat(2000))).toBeNull();
  expect(captured(`${'{x}a'.repeat(40)}b`, 'a'.repeat(2000))).toBeNull();
});

test('a pattern matches what the equivalent regular expression does, and a literal only itself', () => {
  const random = seeded(5);
  const some = (parts) => Array.from({ length: Math.floor(random() * 6) }, () => pick(random, parts));
  for (let round = 0; round < 3000; round++) {
    const [parts, text] = [some(['a', 'B', ',', '*', '{n}']), some(['a', 'b', ',', '*', '{']).join('')];
    const source = parts.map((part) => ({ '*': '.*?', '{n}': '([^,]+)' })[part] ?? part).join('');
    const found = new RegExp(`^${source}$`, 'i').exec(text);
    expect(captured(parts.join(''), text)).toEqual(found && (found.length > 1 ? { n: found.at(-1) } : {}));
    expect([captured(literal(text), text), captured(literal(text), `${text}a`)]).toEqual([{}, null]);
    expect(fillTemplate(literal(text), () => undefined)).toBe(text);
  }
});
