// Edits within one rule set.
import { idMaker } from '../ids.ts';
import { mapShared, withFields } from '../sharing.ts';
import { mapTileRules } from './references.ts';
import type { CellTest, TileRule, TileRuleGroup, TileRuleSet } from './tile-rules.ts';

export const rulesOf = ({ groups }: TileRuleSet) => groups.flatMap(({ rules }) => rules);

/** Gives ids for new groups and rules. */
export const ruleIdMaker = (ruleSet: TileRuleSet) => idMaker([...ruleSet.groups, ...rulesOf(ruleSet)]);

export function groupOfRule({ groups }: TileRuleSet, ruleId: number): TileRuleGroup | undefined {
  return groups.find(({ rules }) => rules.some(({ id }) => id === ruleId));
}

export function setRuleFields(ruleSet: TileRuleSet, ruleId: number, fields: Partial<TileRule>): TileRuleSet {
  return mapTileRules(ruleSet, (rule) => (rule.id === ruleId ? withFields(rule, fields) : rule));
}

export function setGroupFields(ruleSet: TileRuleSet, groupId: number, fields: Partial<TileRuleGroup>): TileRuleSet {
  const groups = mapShared(ruleSet.groups, (group) => (group.id === groupId ? withFields(group, fields) : group));
  return withFields(ruleSet, { groups });
}

export function withoutGroup(ruleSet: TileRuleSet, groupId: number): TileRuleSet {
  return { ...ruleSet, groups: ruleSet.groups.filter(({ id }) => id !== groupId) };
}

export function withoutRule(ruleSet: TileRuleSet, ruleId: number): TileRuleSet {
  const group = groupOfRule(ruleSet, ruleId);
  return group ? setGroupFields(ruleSet, group.id, { rules: group.rules.filter(({ id }) => id !== ruleId) }) : ruleSet;
}

/** Adds the group, or moves it. `index` counts the other groups. */
export function placeGroup(ruleSet: TileRuleSet, group: TileRuleGroup, index: number): TileRuleSet {
  if (ruleSet.groups[index] === group) return ruleSet;
  return { ...ruleSet, groups: withoutGroup(ruleSet, group.id).groups.toSpliced(index, 0, group) };
}

/** Adds the rule, or moves it. `index` counts the group's other rules. */
export function placeRule(ruleSet: TileRuleSet, rule: TileRule, groupId: number, index: number): TileRuleSet {
  const rulesIn = ({ groups }: TileRuleSet) => groups.find(({ id }) => id === groupId)?.rules;
  const rest = withoutRule(ruleSet, rule.id);
  const rules = rulesIn(rest)?.toSpliced(index, 0, rule);
  return rules && rulesIn(ruleSet)?.[index] !== rule ? setGroupFields(rest, groupId, { rules }) : ruleSet;
}

/** One place earlier (-1) or later (1), and from the end of a group into the next. */
export function stepRule(ruleSet: TileRuleSet, rule: TileRule, step: 1 | -1): TileRuleSet {
  const group = groupOfRule(ruleSet, rule.id);
  if (!group) return ruleSet;
  const index = group.rules.indexOf(rule) + step;
  if (group.rules[index]) return placeRule(ruleSet, rule, group.id, index);
  const next: TileRuleGroup | undefined = ruleSet.groups[ruleSet.groups.indexOf(group) + step];
  return next ? placeRule(ruleSet, rule, next.id, step > 0 ? 0 : next.rules.length) : ruleSet;
}

/** About its middle. A smaller one loses its outer tests. */
export function resizedPattern(pattern: readonly CellTest[][], side: number): CellTest[][] {
  const margin = (pattern.length - side) / 2;
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => pattern[row + margin]?.[column + margin] ?? ''),
  );
}

/** A test that changes to null can never pass, and its rule is removed. */
export function mapTests(ruleSet: TileRuleSet, change: (test: CellTest) => CellTest | null): TileRuleSet {
  const dead = rulesOf(ruleSet).filter(({ pattern }) => pattern.flat().some((test) => change(test) === null));
  return mapTileRules(
    dead.reduce((rest, { id }) => withoutRule(rest, id), ruleSet),
    (rule) =>
      withFields(rule, { pattern: mapShared(rule.pattern, (row) => mapShared(row, (test) => change(test) ?? '')) }),
  );
}
