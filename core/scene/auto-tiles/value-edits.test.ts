import { expect, test } from 'vitest';
import { makeTile } from '../tile.ts';
import { retile } from './retile.ts';
import { resizedPattern, rulesOf } from './rule-edits.ts';
import { art, island, picture, ROCK, rule, VALUES, WALL, WATER } from './testing/island.ts';
import { removeValue, renameValueGroup, setValueGroup, valueUses } from './value-edits.ts';
import { movedTiles } from './wizard.ts';

const project = island(
  ['#~o'],
  [rule(1, '2', 1), rule(2, '. . . / !2 @Hard . / . . .', 2, { outside: WATER }), rule(3, '*', 3)],
);
const after = (changed) => picture(retile(changed, project));

test('a deleted value takes its cells and the rules that need it, and the others stop asking about it', () => {
  const water = makeTile(VALUES, WATER);
  expect([valueUses(project, water), picture(project)]).toEqual([{ cells: 1, rules: 1 }, ['313']]);
  const removed = removeValue(project, water);
  expect([rulesOf(removed.tileRuleSets[0]).map(({ id }) => id), after(removed)]).toEqual([[2, 3], ['2.2']]);
});

test('patterns follow a renamed group, and a value that joins or leaves one', () => {
  const grouped = island(['#~o'], [rule(1, '@Hard', 1)]);
  const drawn = (changed) => picture(retile(changed, grouped));
  expect(drawn(renameValueGroup(grouped, VALUES, 'Hard', 'Stone'))).toEqual(['1.1']);
  expect(drawn(setValueGroup(grouped, makeTile(VALUES, WATER), 'Hard'))).toEqual(['111']);
  const alone = setValueGroup(grouped, makeTile(VALUES, WALL), '');
  expect(drawn(setValueGroup(alone, makeTile(VALUES, ROCK), 'Stone'))).toEqual(['..1']);
});

test('a pattern grows and shrinks about its middle', () => {
  const grown = resizedPattern([['1']], 5);
  expect([grown[2], resizedPattern(grown, 1)]).toEqual([['', '', '1', '', ''], [['1']]]);
});

test('tiles move to another part of a sheet together, but not off it', () => {
  const tiles = [art(1), art(514)];
  expect([...movedTiles(tiles, art(4), project.tilesets).values()]).toEqual([art(4), art(517)]);
  expect([...movedTiles(tiles, art(15), project.tilesets).values()]).toEqual([art(15), 0]);
});
