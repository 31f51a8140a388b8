import type { ObjectLayer } from '../../scene/layers.ts';
import type { Role, Shape } from '../../scene/objects.ts';
import { AS_NOTHING, AS_SOLID, isSolidLayerName, type Treatment } from '../importing/parts.ts';
import type { ConventionReader } from './conventions.ts';

/** Names an object's role where its class is the game's own, or would say otherwise. */
export const ROLE_PROPERTY = 'polkuRole';

/** Two tiles of the default size. */
export const USUAL_BORDER_SPACING = 32;

const CLASS_ROLES = [
  'collider',
  'area',
  'link',
  'border',
  'door',
  'teleport',
  'trap',
  'item',
  'spawn',
  'route',
  'waypoint',
] as const;

export function roleOfClass(className: string): Role['kind'] | undefined {
  const name = className.trim().toLowerCase();
  return name === 'collision' ? 'collider' : CLASS_ROLES.find((kind) => kind === name);
}

/** What a layer's name and properties make of all that is on it. */
export function layerTreatment({ name }: Pick<ObjectLayer, 'name'>, conventions: ConventionReader): Treatment {
  if (conventions.flag('collides') ?? isSolidLayerName(name)) return AS_SOLID;
  const area = conventions.name('area');
  return area ? { treatAs: 'area', area } : AS_NOTHING;
}

/** The role of an object with no class to say it. In a tile, points and text are marks, not collision shapes. */
export function roleOnLayer({ treatAs }: Treatment, shape: Shape, inTile: boolean): Role['kind'] {
  if (treatAs === 'area') return ['point', 'polyline', 'text'].includes(shape.kind) ? 'none' : 'area';
  const isMark = inTile && (shape.kind === 'point' || shape.kind === 'text');
  return treatAs === 'solid' && !isMark ? 'collider' : 'none';
}
