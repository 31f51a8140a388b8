// What rules and values need of a merge, beyond the form of their data.
import { changeRuleSet } from '../auto-tiles/edits.ts';
import { mapTileRules } from '../auto-tiles/references.ts';
import { groupOfRule, rulesOf } from '../auto-tiles/rule-edits.ts';
import type { TileRule, TileRuleSet } from '../auto-tiles/tile-rules.ts';
import { valueUses } from '../auto-tiles/value-edits.ts';
import { valueGroupsOf, valuesOf } from '../auto-tiles/values.ts';
import type { Project } from '../project.ts';
import { mapOrDrop, mapShared, withFields } from '../sharing.ts';
import type { Tileset } from '../tilesets.ts';
import type { Cursor } from './cursor.ts';
import { mapVersions } from './plain-data.ts';
import { deletedFrom } from './restore.ts';
import { atElement } from './subjects.ts';
import type { Versions } from './types.ts';
import { mergeValue } from './values.ts';

const ruleSetIn = ({ tileRuleSets }: Project, id: number) => tileRuleSets?.find((each) => each.id === id);
const tilesetIn = ({ tilesets }: Project, id: number) => tilesets.find((each) => each.id === id);
const atRuleSet = (at: Cursor, ruleSet: TileRuleSet) => atElement(at.field('tileRuleSets'), ruleSet);

/**
 * Before the merge. To move a rule to another group looks like deleting it and adding another. So the edits of such a
 * rule are merged here and given to every version, and only the move is left.
 */
export function withMovedRulesMerged(given: Versions<Project>, at: Cursor): Versions<Project> {
  return (given.base?.tileRuleSets ?? []).reduce((projects, base) => {
    const { ours, theirs } = mapVersions(projects, (project) => ruleSetIn(project, base.id));
    if (!ours || !theirs || ours === base || theirs === base) return projects;
    const merged = new Map<number, TileRule>();
    for (const { id } of rulesOf(base)) {
      const groups = [ours, theirs].map((side) => groupOfRule(side, id)?.id);
      if (groups.includes(undefined) || groups.every((group) => group === groupOfRule(base, id)?.id)) continue;
      const rules = mapVersions({ base, ours, theirs }, (set) => rulesOf(set).find((rule) => rule.id === id));
      // A merge of two rules is a rule.
      merged.set(id, mergeValue(rules, atRuleSet(at, ours).field('rules')) as TileRule);
    }
    const settle = (set: TileRuleSet) => mapTileRules(set, (rule) => merged.get(rule.id) ?? rule);
    return mapVersions(projects, (project) => changeRuleSet(project, base.id, settle));
  }, given);
}

/** A rule that each side moved to another group is now in both. It stays in the first. */
function withEachRuleOnce(ruleSet: TileRuleSet, at: Cursor): TileRuleSet {
  const groups = mapShared(ruleSet.groups, (group) => {
    const rules = mapOrDrop(group.rules, (rule) => {
      const first = groupOfRule(ruleSet, rule.id);
      if (first === group) return rule;
      at.note(
        'conflict',
        `A rule of "${ruleSet.name}" was in both "${first?.name}" and "${group.name}". Kept the first.`,
      );
      return null;
    });
    return withFields(group, { rules });
  });
  return withFields(ruleSet, { groups });
}

/** Rules name groups of values, so a new rule does not follow the other side's renaming of one. */
function noteLostGroups(merged: Project, ruleSet: TileRuleSet, projects: Versions<Project>, at: Cursor): void {
  const lacks = (project: Project, group: string) => {
    const [valueSet, rules] = [tilesetIn(project, ruleSet.values), ruleSetIn(project, ruleSet.id)];
    const isAsked = (rule: TileRule) => rule.pattern.flat().some((test) => test.replace(/^!/, '') === `@${group}`);
    return valueSet && rules && !valueGroupsOf(valueSet).includes(group) && rulesOf(rules).some(isAsked);
  };
  const sides = [projects.ours, projects.theirs];
  for (const group of new Set(sides.flatMap((side) => tilesetIn(side, ruleSet.values) ?? []).flatMap(valueGroupsOf))) {
    if (!lacks(merged, group) || sides.some((side) => lacks(side, group))) continue;
    at.note('conflict', `A rule of "${ruleSet.name}" asks for the group "${group}", which no value is in any more.`);
  }
}

export function withSoundRules(merged: Project, projects: Versions<Project>, at: Cursor): Project {
  const tileRuleSets =
    merged.tileRuleSets &&
    mapShared(merged.tileRuleSets, (ruleSet) => {
      noteLostGroups(merged, ruleSet, projects, at);
      return ruleSet === ruleSetIn(projects.ours, ruleSet.id) ? ruleSet : withEachRuleOnce(ruleSet, at);
    });
  return withFields(merged, { tileRuleSets });
}

/** A value that one side deleted comes back if the other side has painted it, or made a rule for it. */
export function withUsedValues(merged: Project, projects: Versions<Project>, at: Cursor): Project {
  const tilesets = mapShared(merged.tilesets, (valueSet) => {
    if (!valueSet.values) return valueSet;
    const valuesIn = (project: Project) => [tilesetIn(project, valueSet.id) ?? []].flat().flatMap(valuesOf);
    return deletedFrom(merged, projects, valuesIn).reduce((current: Tileset, { element, side }) => {
      const [{ id }, { cells, rules }] = [element, valueUses(merged, element.tile)];
      const { tiles, values } = tilesetIn(projects[side], valueSet.id) ?? valueSet;
      if (!values || !(cells + rules)) return current;
      atElement(atElement(at.field('tilesets'), valueSet).field('values'), element).keptThoughDeleted(side, 'used');
      const info = tiles[id] && { [id]: tiles[id] };
      return withFields(current, {
        tiles: { ...current.tiles, ...info },
        values: { ...current.values, [id]: values[id] },
      });
    }, valueSet);
  });
  return withFields(merged, { tilesets });
}
