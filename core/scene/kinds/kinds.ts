// Every kind of object. The project's files, the pack, Tiled maps, the inspector, the reference walker and the manual
// all work from this table.
import type { Reference } from '../references/reference.ts';
import { AREA_SHAPE } from './area.ts';
import { BORDER } from './border.ts';
import { COLLIDER } from './collider.ts';
import { DOOR } from './door.ts';
import { type Field, type FieldValue, type FieldValues, type ValuesOf, valuesFrom } from './field.ts';
import { ITEM } from './item.ts';
import type { Look, ObjectKind } from './kind.ts';
import { LINK } from './link.ts';
import { NONE } from './none.ts';
import { ROUTE } from './route.ts';
import { SPAWN } from './spawn.ts';
import { TELEPORT } from './teleport.ts';
import { TRAP } from './trap.ts';
import { WAYPOINT } from './waypoint.ts';

/** In the order that the editor lists them. */
const TABLE = {
  none: NONE,
  collider: COLLIDER,
  area: AREA_SHAPE,
  link: LINK,
  door: DOOR,
  teleport: TELEPORT,
  trap: TRAP,
  item: ITEM,
  spawn: SPAWN,
  waypoint: WAYPOINT,
  route: ROUTE,
  border: BORDER,
};

export type KindName = keyof typeof TABLE;

export const KINDS: Readonly<Record<KindName, ObjectKind>> = TABLE;

export const KIND_NAMES = Object.keys(TABLE).filter((name): name is KindName => name in TABLE);

/** What an object means to navigation: its kind, and the values of that kind's fields. */
export type Role<Ref = Reference> = {
  [Kind in KindName]: { kind: Kind } & ValuesOf<(typeof TABLE)[Kind]['fields'], Ref>;
}[KindName];

export type RoleOf<Kind extends KindName> = Extract<Role, { kind: Kind }>;

export function valuesOf(role: Role): FieldValues {
  return role;
}

/** A role with the values that `give` has for its fields, and defaults for the rest. */
export function roleFrom<Kind extends KindName>(
  kind: Kind,
  give: (field: Field, name: string) => FieldValue | undefined,
): RoleOf<Kind> {
  // Sound as long as `give` answers each field with a value of the field's type.
  return { kind, ...valuesFrom(KINDS[kind].fields, give) } as RoleOf<Kind>;
}

export function newRole<Kind extends KindName>(kind: Kind, given: FieldValues = {}): RoleOf<Kind> {
  return roleFrom(kind, (_, name) => given[name]);
}

export function fitsShape(kind: KindName, shape: string): boolean {
  return KINDS[kind].shapes?.some((each) => each === shape) ?? true;
}

export function lookOf(role: Role): Look {
  const { look, variants = [] } = KINDS[role.kind];
  const applied = variants.filter(({ when, is }) => {
    const value = valuesOf(role)[when];
    return (typeof is === 'boolean' ? Boolean(value) : value) === is;
  });
  return applied.length ? Object.assign({}, look, ...applied) : look;
}
