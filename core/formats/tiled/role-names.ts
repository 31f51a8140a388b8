import { KIND_NAMES, KINDS } from '../../scene/kinds/kinds.ts';
import type { ObjectLayer } from '../../scene/layers.ts';
import type { Role, Shape } from '../../scene/objects.ts';
import { AS_NOTHING, AS_SOLID, isSolidLayerName, type Treatment } from '../importing/treatment.ts';
import type { ConventionReader } from './conventions.ts';

/** Names an object's role where its class is the game's own, or would say otherwise. */
export const ROLE_PROPERTY = 'polkuRole';

export function roleOfClass(className: string): Role['kind'] | undefined {
  const name = className.trim().toLowerCase();
  return KIND_NAMES.find((kind) => KINDS[kind].tiledClasses.includes(name));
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
