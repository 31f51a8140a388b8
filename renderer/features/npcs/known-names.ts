// The names that forms offer.
import { placedObjects } from '../../../core/scene/layers.ts';
import { npcRulesOf } from '../../../core/scene/npcs/behaviours.ts';
import type { Role } from '../../../core/scene/objects.ts';
import { objectsWithRole } from '../../../core/scene/objects-with-role.ts';
import type { Project } from '../../../core/scene/project.ts';

export const sorted = (names: (string | undefined)[]) => [...new Set(names.flatMap((name) => name || []))].sort();

export const namesOf = (elements: readonly { name: string }[]) => elements.map(({ name }) => name);

export const everyWithRole = <Kind extends Role['kind']>({ scenes }: Project, kind: Kind) =>
  scenes.flatMap((scene) => objectsWithRole(scene, kind).map(({ object }) => object));

export const waypointNames = (project: Project) => sorted(namesOf(everyWithRole(project, 'waypoint')));

export const objectNames = ({ scenes }: Project) =>
  sorted(scenes.flatMap(({ layers }) => placedObjects(layers).map(({ object }) => object.name)));

export const activityNames = (project: Project) =>
  sorted(everyWithRole(project, 'waypoint').flatMap(({ role }) => role.activities));

export const roleNames = (project: Project, unit: string) =>
  sorted(everyWithRole(project, 'spawn').map(({ role }) => (role.unit === unit ? role.unitRole : undefined)));

/** Includes factions that are only referred to, since a faction needs no entry of its own. */
export const factionNames = (project: Project) =>
  sorted([
    ...npcRulesOf(project).factions.flatMap(({ name, hostileTo }) => [name, ...hostileTo]),
    ...everyWithRole(project, 'spawn').map(({ role }) => role.faction),
  ]);
