import { unknownName } from '../../../errors.ts';
import type { Crossing, Role, Shape } from '../../../scene/objects.ts';
import { wrongValue } from '../../syntax/fields.ts';
import { type ConventionReader, sameName } from '../conventions.ts';
import { readEdges, readSpawnDetails, readTrapEffect } from '../npc-conventions.ts';
import { USUAL_BORDER_SPACING } from '../role-names.ts';
import type { Session } from './session.ts';

export interface RoleSource {
  conventions: ConventionReader;
  shape: Shape;
  /** The area type that its layer or a rule gives it. */
  area?: string;
  /** The name of the object with this id in the same map. */
  objectName(id: number): string;
}

/** Says why the object cannot have the role that its class names. */
export type Unfit = { unfit: string };

function crossing(conventions: ConventionReader): Crossing {
  return {
    oneWay: conventions.flag('oneWay') ?? false,
    requires: conventions.text('requires') ?? '',
    cost: conventions.amount('cost', 'from zero up') ?? null,
    enabled: conventions.flag('enabled') ?? true,
  };
}

function surfaceId(name: string | undefined, { context }: Session): number | null {
  if (!name) return null;
  const { surfaces } = context.project;
  const surface = surfaces.find((each) => sameName(each.name, name));
  if (surface) return surface.id;
  throw unknownName(
    'surface',
    name,
    surfaces.map((each) => each.name),
  );
}

/** As the project spells it. One that the project lacks stays, for the level checks to report. */
function agentName(conventions: ConventionReader, { context }: Session): string {
  const name = conventions.text('agent') ?? '';
  return context.project.agentTypes.find((agentType) => sameName(agentType.name, name))?.name ?? name;
}

function expectation(conventions: ConventionReader): 'reachable' | 'unreachable' {
  const written = conventions.text('expect') || 'reachable';
  const expect = written.toLowerCase();
  if (expect === 'reachable' || expect === 'unreachable') return expect;
  throw wrongValue('expect', '"reachable" or "unreachable"', written);
}

function borderRole({ conventions }: RoleSource, { context }: Session): Role | Unfit {
  const [from, to] = [conventions.name('from'), conventions.name('to')];
  if (!from || !to) return { unfit: 'A border needs "from" and "to" properties that name area types' };
  const spacing = conventions.amount('spacing') ?? USUAL_BORDER_SPACING;
  return {
    kind: 'border',
    fromArea: context.areaId(from),
    toArea: context.areaId(to),
    spacing,
    ...crossing(conventions),
  };
}

export function readRole(kind: Role['kind'], source: RoleSource, session: Session): Role | Unfit {
  const { conventions, shape } = source;
  if ((kind === 'link' || kind === 'route') && (shape.kind !== 'polyline' || shape.points.length < 2)) {
    return { unfit: `A ${kind} must be a polyline from its start to its end` };
  }
  switch (kind) {
    case 'none':
    case 'collider':
      return { kind };
    case 'trap':
      return { kind, ...readTrapEffect(conventions) };
    case 'waypoint':
      return { kind, edges: readEdges(conventions), activities: conventions.words('activities') ?? [] };
    case 'area': {
      const area = session.areas.read(conventions, source.area);
      if (area === undefined) return { unfit: 'An area needs an "area" property that names its type' };
      return { kind, area, overpass: conventions.flag('overpass') ?? false };
    }
    case 'link': {
      const [fromSurface, toSurface] = ['fromSurface', 'toSurface'].map((end) =>
        surfaceId(conventions.text(end), session),
      );
      return { kind, fromSurface, toSurface, ...crossing(conventions) };
    }
    case 'border':
      return borderRole(source, session);
    case 'door':
      return { kind, open: conventions.flag('open') ?? false, key: conventions.text('key') ?? '' };
    case 'teleport': {
      const targetId = conventions.objectId('target');
      const target = targetId === undefined ? (conventions.text('target') ?? '') : source.objectName(targetId);
      return { kind, scene: conventions.text('scene') ?? '', target };
    }
    case 'item':
      return { kind, tags: conventions.words('tags') ?? [] };
    case 'spawn':
      return { kind, agent: agentName(conventions, session), ...readSpawnDetails(conventions) };
    case 'route':
      return { kind, agent: agentName(conventions, session), expect: expectation(conventions) };
  }
}
