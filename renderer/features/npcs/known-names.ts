// The names that forms offer.

import { npcRulesOf } from '../../../core/scene/npcs/behaviours.ts';
import type { Role } from '../../../core/scene/objects.ts';
import { objectsWithRole } from '../../../core/scene/objects-with-role.ts';
import type { Project } from '../../../core/scene/project.ts';
import { findReferred, type Named, refersTo } from '../../../core/scene/references/reference.ts';

export const sorted = (names: (string | undefined)[]) => [...new Set(names.flatMap((name) => name || []))].sort();

export const namesOf = (elements: readonly { name: string }[]) => elements.map(({ name }) => name);

export const everyWithRole = <Kind extends Role['kind']>({ scenes }: Project, kind: Kind) =>
  scenes.flatMap((scene) => objectsWithRole(scene, kind).map(({ object }) => object));

export const activityNames = (project: Project) =>
  sorted(everyWithRole(project, 'waypoint').flatMap(({ role }) => role.activities));

export const roleNames = (project: Project, unit: Named) =>
  sorted(everyWithRole(project, 'spawn').map(({ role }) => (refersTo(role.unit, unit) ? role.unitRole : undefined)));

/** The factions that are used by name and have no entry of their own. */
export function freeFactionNames(project: Project): string[] {
  const { factions } = npcRulesOf(project);
  const used = [
    ...factions.flatMap(({ hostileTo }) => hostileTo),
    ...everyWithRole(project, 'spawn').map(({ role }) => role.faction),
  ];
  return sorted(used.flatMap((each) => (typeof each === 'string' && !findReferred(factions, each) ? each : [])));
}

export const factionNames = (project: Project) =>
  sorted([...namesOf(npcRulesOf(project).factions), ...freeFactionNames(project)]);
