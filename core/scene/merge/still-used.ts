// After the merge: what one side deleted comes back if the other side's work cannot do without it.
import { ruleLayersOf } from '../auto-tiles/rule-layers.ts';
import { tilesetUses } from '../edits/tilesets.ts';
import type { Project, Replacement } from '../project.ts';
import { elementsOf, elementVisitor } from '../references/elements.ts';
import { type ElementKind, findReferred, type Named, type Reference } from '../references/reference.ts';
import { followReplacements, REPLACED_KINDS, replacementOf } from '../references/replacements.ts';
import { mapReferences } from '../references/walk.ts';
import { mapOrDrop, withFields } from '../sharing.ts';
import type { Cursor } from './cursor.ts';
import { withElements } from './element-lists.ts';
import { type Deleted, deletedFrom, restored } from './restore.ts';
import { withUsedValues } from './tile-rules.ts';
import type { Versions } from './types.ts';
import { withUsedEnumValues, withUsedFields } from './used-definitions.ts';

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
function neededIds(project: Project, kind: ElementKind): Set<Reference> {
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
  return (['objectType', 'enum', 'agentType', 'surface', 'areaType'] as const).reduce((before, kind) => {
    let project = before;
    for (const deleted of deletedFrom(project, projects, (each) => elementsOf(each, kind))) {
      const list = elementsOf(project, kind);
      const isNeeded =
        neededIds(project, kind).has(deleted.element.id) ||
        (!list.length && (kind === 'surface' || kind === 'areaType'));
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
  const steps = [
    withAScene,
    withUsedRuleSets,
    withUsedFields,
    withUsedTypes,
    withUsedEnumValues,
    withUsedTilesets,
    withUsedValues,
  ];
  const whole = steps.reduce((project, step) => step(project, projects, at), merged);
  return withReplacementsFollowed(whole, projects);
}
