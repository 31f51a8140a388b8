// After the merge: what one side deleted comes back if the other side's work cannot do without it.
import { ruleLayersOf } from '../auto-tiles/rule-layers.ts';
import { freeName } from '../edits/names.ts';
import { tilesetUses } from '../edits/tilesets.ts';
import type { Project, Replacement } from '../project.ts';
import { elementsOf, elementVisitor } from '../references/elements.ts';
import { findReferred, type Named, type Reference } from '../references/reference.ts';
import { followReplacements, REPLACED_KINDS, replacementOf } from '../references/replacements.ts';
import { mapReferences } from '../references/walk.ts';
import { mapOrDrop, withFields } from '../sharing.ts';
import type { Cursor } from './cursor.ts';
import { withElements } from './element-lists.ts';
import { atElement } from './subjects.ts';
import type { Side, Versions } from './types.ts';

interface Deleted<T> {
  element: T;
  /** The side that still has it. */
  side: Side;
}

function deletedFrom<T extends Named>(
  merged: Project,
  projects: Versions<Project>,
  listOf: (project: Project) => readonly T[],
): Deleted<T>[] {
  const kept = new Set(listOf(merged).map(({ id }) => id));
  return (['ours', 'theirs'] as const).flatMap((side) =>
    listOf(projects[side]).flatMap((element) => (kept.has(element.id) ? [] : { element, side })),
  );
}

/** The list with the element back in it. The report no longer says that it was removed. */
function restored<T extends Named>(list: readonly T[], { element, side }: Deleted<T>, atList: Cursor): T[] {
  const here = atElement(atList, element);
  const { changes } = here.report;
  const removal = changes.findIndex(({ message }) => message === `Removed ${here.title}.`);
  if (removal >= 0) changes.splice(removal, 1);
  here.keptThoughDeleted(side, 'used');
  return [...list, { ...element, name: freeName(list, element.name) }];
}

function withUsedRuleSets(merged: Project, projects: Versions<Project>, at: Cursor): Project {
  const isUsed = ({ element }: Deleted<Named>) =>
    merged.scenes.some(({ layers }) => ruleLayersOf(layers).some(({ autoTiles }) => autoTiles.ruleSet === element.id));
  const tileRuleSets = deletedFrom(merged, projects, (project) => project.tileRuleSets ?? [])
    .filter(isUsed)
    .reduce((list, each) => restored(list ?? [], each, at.field('tileRuleSets')), merged.tileRuleSets);
  return withFields(merged, { tileRuleSets });
}

function withUsedTilesets(merged: Project, projects: Versions<Project>, at: Cursor): Project {
  const deleted = deletedFrom(merged, projects, ({ tilesets }) => tilesets);
  if (!deleted.length) return merged;
  const uses = tilesetUses(merged);
  const used = deleted.filter(({ element }) => uses[element.id]);
  const tilesets = used.reduce((list, each) => restored(list, each, at.field('tilesets')), merged.tilesets);
  return withFields(merged, { tilesets });
}

/** Those of this kind that something refers to, or that a replacement leads to in the end. */
function neededIds(project: Project, kind: Replacement['kind']): Set<Reference> {
  const needed = new Set<Reference>();
  const collect = (reference: Reference) => {
    needed.add(replacementOf(project, kind, reference));
    return reference;
  };
  mapReferences(project, elementVisitor([kind], collect));
  for (const each of project.replacements ?? []) if (each.kind === kind) collect(each.id);
  return needed;
}

function withUsedTypes(merged: Project, projects: Versions<Project>, at: Cursor): Project {
  // Each kind may refer to those that come after it here.
  return (['agentType', 'surface', 'areaType'] as const).reduce((before, kind) => {
    let project = before;
    for (const deleted of deletedFrom(project, projects, (each) => elementsOf(each, kind))) {
      const list = elementsOf(project, kind);
      const isNeeded = neededIds(project, kind).has(deleted.element.id) || (!list.length && kind !== 'agentType');
      if (isNeeded) project = withElements(project, kind, restored(list, deleted, at.field(`${kind}s`)));
    }
    return project;
  }, merged);
}

function withReplacementsFollowed(project: Project, projects: Versions<Project>): Project {
  const isBack = ({ kind, id }: Replacement) => findReferred(elementsOf(project, kind), id);
  const replacements = project.replacements && mapOrDrop(project.replacements, (each) => (isBack(each) ? null : each));
  const current = withFields(project, { replacements });
  const anyDeleted = REPLACED_KINDS.some(
    (kind) => deletedFrom(project, projects, (each) => elementsOf(each, kind)).length,
  );
  return anyDeleted ? mapReferences(current, followReplacements(current)) : current;
}

function withAScene(merged: Project, projects: Versions<Project>, at: Cursor): Project {
  const [first] = deletedFrom(merged, projects, ({ scenes }) => scenes);
  return merged.scenes.length || !first ? merged : { ...merged, scenes: restored([], first, at.field('scenes')) };
}

export function withAllThatIsUsed(merged: Project, projects: Versions<Project>, at: Cursor): Project {
  const steps = [withAScene, withUsedRuleSets, withUsedTilesets, withUsedTypes];
  const whole = steps.reduce((project, step) => step(project, projects, at), merged);
  return withReplacementsFollowed(whole, projects);
}
