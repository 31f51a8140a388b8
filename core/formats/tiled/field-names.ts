import type { Field } from '../../scene/kinds/field.ts';

/** Tells which object a teleport leads to, where several of its scene have the target's name or it has none. */
export const TARGET_ID_PROPERTY = 'polkuTargetId';
/** Follows the id. Once the scene or the target has been changed in Tiled it no longer fits, and the id is ignored. */
export const targetIdNote = (scene = '', target = '') => `for "${target.trim()}" in "${scene.trim()}"`;

/** The custom property for a field. In a list, the first record has `to`, the next `to2`, and so on. */
export function propertyName(field: Field, name: string, index = 0): string {
  return `${field.tiledName ?? name}${index ? index + 1 : ''}`;
}

/** On a tile and on a tile layer: how they sort among NPCs. */
export const FOOT_PROPERTY = 'polkuFoot';
export const OVERHEAD_PROPERTY = 'polkuOverhead';

/** This one comes with a `cost`, and an object may get it from its layer, its tile or an import rule. */
export const AREA_PROPERTY = 'area';
