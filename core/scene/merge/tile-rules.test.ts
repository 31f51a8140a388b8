import { expect, test } from 'vitest';
import { mergeAsGit } from '../../formats/native/testing/branches.ts';
import { changeRuleSet, removeRuleSet } from '../auto-tiles/edits.ts';
import { placeRule, setRuleFields } from '../auto-tiles/rule-edits.ts';
import { changesOf, island, painted, RULE_SET, rule, VALUES, WATER } from '../auto-tiles/testing/island.ts';
import { newTileRuleGroup } from '../auto-tiles/tile-rules.ts';
import { removeValue, renameValueGroup } from '../auto-tiles/value-edits.ts';
import { duplicateScene } from '../edits/scene-list.ts';
import { addStamp, addVariation } from '../pieces/saved.ts';
import { makeTile } from '../tile.ts';
import { mergeProjects } from './merge.ts';

const inRules = (project, change) => changeRuleSet(project, RULE_SET, change);
const wall = rule(1, '1', 1);
const base = inRules(island(['#...'], [wall]), (set) => ({
  ...set,
  groups: [...set.groups, newTileRuleGroup(20, 'Second'), newTileRuleGroup(30, 'Third')],
}));
const withRule = (added, groupId) => inRules(base, (set) => placeRule(set, added, groupId, 0));
const rulesByGroup = ({ project }) => project.tileRuleSets[0].groups.map(({ rules }) => rules);
const conflicts = ({ changes }) => changes.filter(({ kind }) => kind === 'conflict').map(({ message }) => message);
const dry = removeValue(base, makeTile(VALUES, WATER));
const wet = painted(base, changesOf(['~'], 2));

test.each([
  ['painted', wet],
  ['made a rule for', withRule(rule(2, '2', 2), 20)],
])('a deleted value that the other side has %s comes back', (_, other) => {
  for (const merged of [mergeProjects(base, dry, other), mergeProjects(base, other, dry)]) {
    expect(merged.project.tilesets).toEqual(base.tilesets);
    expect(conflicts(merged)).toEqual([expect.stringContaining('"Water"')]);
  }
});

test('a deleted value that nothing uses stays deleted', () => {
  expect(mergeProjects(base, dry, painted(base, changesOf(['#'], 2))).project.tilesets).toEqual(dry.tilesets);
});

test('after a merge of files, a painted value that was deleted is named with its cell', () => {
  expect(mergeAsGit(base, dry, wet).warnings).toEqual([expect.stringContaining('was deleted, as at column 2, row 0')]);
});

test('after a merge of files, a rule layer whose rule set was deleted is named', () => {
  const { warnings } = mergeAsGit(base, removeRuleSet(base, RULE_SET), duplicateScene(base, 1, 2));
  expect(warnings).toEqual([expect.stringMatching(/"Art" .* its rule set was deleted/)]);
});

test('a new rule for a group of values that the other side has renamed is reported', () => {
  const merged = mergeProjects(
    base,
    renameValueGroup(base, VALUES, 'Hard', 'Stone'),
    withRule(rule(2, '@Hard', 2), 20),
  );
  expect(conflicts(merged)).toEqual([expect.stringContaining('the group "Hard"')]);
});

test('a rule that one side moves to another group and the other edits is moved and edited', () => {
  const sides = [withRule(wall, 20), inRules(base, (set) => setRuleFields(set, 1, { chance: 0.5 }))];
  for (const merged of [mergeProjects(base, ...sides), mergeProjects(base, ...sides.toReversed())]) {
    expect([rulesByGroup(merged), conflicts(merged)]).toEqual([[[], [{ ...wall, chance: 0.5 }], []], []]);
  }
});

test('a rule that each side moves to another group is kept once', () => {
  const merged = mergeProjects(base, withRule(wall, 20), withRule(wall, 30));
  expect([rulesByGroup(merged), conflicts(merged).length]).toEqual([[[], [wall], []], 1]);
});

test('the variations that both sides add to a stamp are all kept', () => {
  const start = addStamp(base, { id: 9, name: 'Shore' }, base.scenes[0]);
  const sides = [wet, painted(base, changesOf(['o'], 3))].map(({ scenes }) => addVariation(start, 9, scenes[0]));
  const merged = mergeProjects(start, ...sides);
  expect([merged.project.stamps[0].variations.length, conflicts(merged)]).toEqual([3, []]);
});
