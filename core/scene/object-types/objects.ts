// The objects of a type: making them, setting their values, and keeping their look and role in step with the type.
import type { Point } from '../../geometry/point.ts';
import { newObject } from '../defaults.ts';
import { fitsShape, KINDS, type Role, roleFrom, valuesOf } from '../kinds/kinds.ts';
import { isEqual } from '../merge/plain-data.ts';
import type { Figure, SceneObject, Shape } from '../objects.ts';
import { withFields } from '../sharing.ts';
import { flipsOf, type Tile, withoutFlips } from '../tile.ts';
import { type Definitions, enumOf, type ObjectType, typeOf } from './object-type.ts';
import { pointOnLayer, withPointsKept } from './points.ts';
import { fieldDefault, type TypeField } from './type-field.ts';
import { isEnumChoice, itemsOf, type TypedValue, type TypedValues, type WithValues } from './values.ts';

type Look = Pick<ObjectType, 'tile' | 'shape' | 'width' | 'height' | 'pivot'>;

/** The pictures that an enum field gives, in place of the type's. */
export interface FieldPictures {
  field: number;
  /** That of the field's default. */
  usual?: Tile;
  /** By the id of the enum's value. */
  tiles: Record<number, Tile>;
}

/** All that objects take from a type. */
export interface TypeBase extends Look, Pick<ObjectType, 'id' | 'role'> {
  pictures: FieldPictures[];
}

function pictureOf(tiles: FieldPictures['tiles'], value: TypedValue | undefined): Tile | undefined {
  const [first] = itemsOf(value);
  return isEnumChoice(first) ? tiles[first.enumValue] : undefined;
}

export function typeBaseOf(project: Definitions, type: ObjectType): TypeBase {
  const { id, tile, shape, width, height, pivot, role } = type;
  const pictures = type.fields.flatMap((field) => {
    if (field.type !== 'enum' || !field.givesPicture) return [];
    const values = enumOf(project, field)?.values ?? [];
    const tiles = Object.fromEntries(values.flatMap((value) => (value.tile ? [[value.id, value.tile]] : [])));
    return { field: field.id, usual: pictureOf(tiles, fieldDefault(field)), tiles };
  });
  return { id, tile, shape, width, height, pivot, role, pictures };
}

function lookOf({ tile: own, shape, width, height, pivot, pictures }: TypeBase, { values }: WithValues): Look {
  const [tile = own] = pictures.flatMap(
    ({ field, usual, tiles }) => (values?.[field] === undefined ? usual : pictureOf(tiles, values[field])) || [],
  );
  return { tile, shape, width, height, pivot };
}

/** With its pivot at `at`. */
function figureOf({ tile, shape: kind, width, height, pivot }: Look, at: Point, rotation = 0): Figure {
  if (tile) return { ...at, rotation, shape: { kind: 'prop', tile, width, height, anchor: pivot } };
  if (kind === 'point') return { ...at, rotation, shape: { kind } };
  const shape = { kind, width, height };
  const corner = pointOnLayer({ ...at, rotation, shape }, { x: -pivot.x * width, y: -pivot.y * height });
  return { ...corner, rotation, shape };
}

/** With its pivot at `at`. A role that needs a line gets one as long as the type is wide. */
export function newObjectOfType(project: Definitions, type: ObjectType, id: number, at: Point): SceneObject {
  const line: Shape = { kind: 'polyline', points: [0, type.width].map((x) => ({ x, y: 0 })) };
  const needsLine = !fitsShape(type.role.kind, 'rectangle');
  const figure = needsLine ? { ...at, rotation: 0, shape: line } : figureOf(lookOf(typeBaseOf(project, type), {}), at);
  return { ...newObject(id, figure, type.role), type: type.id, properties: type.properties };
}

/** An object with a picture or a shape of its own keeps it, and one with a size of its own keeps that. */
function withLook(object: SceneObject, old: Look, next: Look): SceneObject {
  const { shape } = object;
  const follows = shape.kind === 'prop' ? withoutFlips(shape.tile) === old.tile : !old.tile && shape.kind === old.shape;
  if (!follows || isEqual(old, next)) return object;
  const size = 'width' in shape ? shape : { width: 0, height: 0 };
  const anchor = shape.kind === 'prop' ? shape.anchor : { x: 0, y: 0 };
  const hasOwnSize = 'width' in shape && (shape.width !== old.width || shape.height !== old.height);
  const { width, height } = hasOwnSize ? size : next;
  const tile = next.tile && (next.tile | (shape.kind === 'prop' ? flipsOf(shape.tile) : 0)) >>> 0;
  const spot = pointOnLayer(object, {
    x: (next.pivot.x - anchor.x) * size.width,
    y: (next.pivot.y - anchor.y) * size.height,
  });
  const figure = figureOf({ ...next, tile, width, height }, spot, object.rotation);
  return withPointsKept(object, { ...object, ...figure });
}

/** An object keeps a kind of its own, and each value in which it differed from its type. */
function followedRole({ role, shape }: SceneObject, old: Role, next: Role): Role {
  if (role.kind !== old.kind || isEqual(old, next)) return role;
  if (next.kind !== old.kind) return fitsShape(next.kind, shape.kind) ? next : role;
  return roleFrom(
    role.kind,
    (_, name) => valuesOf(isEqual(valuesOf(role)[name], valuesOf(old)[name]) ? next : role)[name],
  );
}

/** `changed` with the look and role of `next`, as far as `object` had those of `old`. */
export function followingBase(old: TypeBase, object: SceneObject, next: TypeBase, changed = object): SceneObject {
  const drawn = withLook(changed, lookOf(old, object), lookOf(next, changed));
  return withFields(drawn, { role: followedRole(drawn, old.role, next.role) });
}

/** `changed` with the look and role that it is to have `after`, as far as `object` had those of its type `before`. */
export function followingType(
  before: Definitions,
  object: SceneObject,
  after: Definitions,
  changed = object,
): SceneObject {
  const [old, next] = [typeOf(before, object), typeOf(after, changed)];
  return old && next ? followingBase(typeBaseOf(before, old), object, typeBaseOf(after, next), changed) : changed;
}

/** The values with one set. One that equals the default is left out, and follows the default from then on. */
export function valuesWith(values: TypedValues | undefined, field: TypeField, value: TypedValue | undefined) {
  const { [field.id]: _, ...others } = values ?? {};
  const next = value === undefined || isEqual(value, fieldDefault(field)) ? others : { ...others, [field.id]: value };
  return Object.keys(next).length ? next : undefined;
}

/** Undefined sets the default. A custom property of the field's name would outweigh the new value, so it goes. */
export function withValue(
  project: Definitions,
  object: SceneObject,
  field: TypeField,
  value: TypedValue | undefined,
): SceneObject {
  const values = valuesWith(object.values, field, value);
  if (isEqual(values, object.values)) return object;
  const properties = object.properties.filter(({ name }) => name !== field.name);
  return followingType(project, object, project, withFields(object, { values, properties }));
}

/** Whether the object holds work in its role that a change of kind would drop. */
export function hasOwnRoleValues({ role }: SceneObject, type: Pick<ObjectType, 'role'>): boolean {
  return role.kind === type.role.kind && Object.keys(KINDS[role.kind].fields).length > 0 && !isEqual(role, type.role);
}
