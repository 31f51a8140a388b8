// Values as a game reads them: by name, with the defaults filled in.
import type { Point } from '../../geometry/point.ts';
import type { SceneObject } from '../objects.ts';
import { nameOf } from '../references/reference.ts';
import { type Definitions, enumOf, typeOf } from './object-type.ts';
import { pointOnLayer } from './points.ts';
import { fieldValue, type TypeField } from './type-field.ts';
import { isEnumChoice, isObjectLink, isPoint, type SingleValue } from './values.ts';

type SingleGameValue = boolean | number | string | Point | { scene: string; id: number };
export type GameValue = SingleGameValue | SingleGameValue[] | null;

/** With no object, it is the field's default. A pack gives the scenes of links by name. */
export function gameValue(project: Definitions, field: TypeField, object?: SceneObject, sceneName = ''): GameValue {
  const single = (item: SingleValue): SingleGameValue | null => {
    if (isEnumChoice(item)) return enumOf(project, field)?.values.find(({ id }) => id === item.enumValue)?.name ?? null;
    if (isObjectLink(item)) return { scene: nameOf([], item.scene ?? sceneName), id: item.object };
    return isPoint(item) && object ? pointOnLayer(object, item) : item;
  };
  const value = fieldValue(object ?? {}, field);
  return Array.isArray(value) ? value.flatMap((item) => single(item) ?? []) : value === null ? null : single(value);
}

export function gameValues(project: Definitions, object: SceneObject, sceneName: string): Record<string, GameValue> {
  const fields = typeOf(project, object)?.fields ?? [];
  return Object.fromEntries(fields.map((field) => [field.name, gameValue(project, field, object, sceneName)]));
}
