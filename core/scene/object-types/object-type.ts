// A designer's own kinds of object, and the enums that their fields choose from.

import type { Point } from '../../geometry/point.ts';
import type { Role } from '../kinds/kinds.ts';
import type { SceneObject, Size } from '../objects.ts';
import type { Annotated } from '../properties.ts';
import type { Named } from '../references/reference.ts';
import type { SpriteSheet } from '../sprite-sheets.ts';
import type { Tile } from '../tile.ts';
import type { FieldSettings, TypeField } from './type-field.ts';

export interface EnumValue extends Named {
  /** #rrggbb. */
  color?: string;
  tile?: Tile;
}

export interface Enum extends Named, Pick<Annotated, 'foreign'> {
  /** Each has an id that is unique in this enum. */
  values: EnumValue[];
  /** As a custom property, a value is its place in the list and not its name. */
  numbered?: true;
  /** As a custom property, a list is one value: names with commas between them or, if numbered, a bit for each. */
  flags?: true;
}

/** Its look, role and properties are copied to each new object. `edits.ts` passes later changes on to the objects. */
export interface ObjectType extends Named, Size, Annotated {
  description?: string;
  /** #rrggbb. */
  color: string;
  /** Its picture. */
  tile?: Tile;
  /** Drawn in place of the picture. It stands in the middle of an object's bottom edge. */
  spriteSheet?: SpriteSheet;
  /** What its objects are while it has no picture. */
  shape: 'rectangle' | 'ellipse' | 'point';
  /** The spot that is put under the pointer, as shares of its size: { x: 0.5, y: 1 } is the middle of the bottom. */
  pivot: Point;
  tags: string[];
  role: Role;
  fields: TypeField[];
}

/** The part of a project that defines them. */
export interface Definitions {
  /** Read it through `objectTypesOf`. */
  objectTypes?: ObjectType[];
  /** Read it through `enumsOf`. */
  enums?: Enum[];
}

const NONE: never[] = [];

export const objectTypesOf = (project: Definitions): ObjectType[] => project.objectTypes ?? NONE;
export const enumsOf = (project: Definitions): Enum[] => project.enums ?? NONE;

/** Undefined for an object with no type, or one whose type is gone. */
export function typeOf(project: Definitions, { type }: Pick<SceneObject, 'type'>) {
  return type === undefined ? undefined : objectTypesOf(project).find(({ id }) => id === type);
}

export function enumOf(project: Definitions, field: FieldSettings): Enum | undefined {
  return field.type === 'enum' ? enumsOf(project).find(({ id }) => id === field.enum) : undefined;
}
