import type { Crossing, SceneObject } from '../../../scene/objects.ts';
import { type Convention, textConvention as text, wordsConvention } from '../conventions.ts';
import { edgeConventions, spawnConventions, trapConventions } from '../npc-conventions.ts';
import { USUAL_BORDER_SPACING } from '../role-names.ts';
import type { ExportJob } from './job.ts';

function crossingConventions({ oneWay, requires, cost, enabled }: Crossing): Convention[] {
  return [
    { name: 'oneWay', value: oneWay, usual: false },
    text('requires', requires),
    { name: 'cost', value: cost },
    { name: 'enabled', value: enabled, usual: true },
  ];
}

/** The properties that give an object's role its settings. `objectName` names an object of the same scene. */
export function roleConventions(object: SceneObject, job: ExportJob, objectName: (id: number) => string): Convention[] {
  const { role } = object;
  const surface = (name: string, id: number | null) =>
    text(name, job.project.surfaces.find((each) => each.id === id)?.name ?? '');
  switch (role.kind) {
    case 'none':
    case 'collider':
      return [];
    case 'trap':
      return trapConventions(role);
    case 'waypoint':
      return [...edgeConventions(role.edges), wordsConvention('activities', role.activities)];
    case 'area':
      return [...job.areaConventions(object, role.area), { name: 'overpass', value: role.overpass, usual: false }];
    case 'link':
      return [
        ...crossingConventions(role),
        surface('fromSurface', role.fromSurface),
        surface('toSurface', role.toSurface),
      ];
    case 'border':
      return [
        { name: 'from', value: job.areaName(role.fromArea) },
        { name: 'to', value: job.areaName(role.toArea) },
        { name: 'spacing', value: role.spacing, usual: USUAL_BORDER_SPACING },
        ...crossingConventions(role),
      ];
    case 'door':
      return [{ name: 'open', value: role.open, usual: false }, text('key', role.key)];
    case 'teleport':
      return [text('scene', role.scene), { ...text('target', role.target), objectName }];
    case 'item':
      return [wordsConvention('tags', role.tags)];
    case 'spawn':
      return [text('agent', role.agent), ...spawnConventions(role)];
    case 'route':
      return [text('agent', role.agent), { name: 'expect', value: role.expect, usual: 'reachable' }];
  }
}
