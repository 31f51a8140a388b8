// The tiles that object types and enum values show.
import { mapShared, withFields } from '../sharing.ts';
import type { Tile } from '../tile.ts';
import { type Definitions, enumsOf, objectTypesOf } from './object-type.ts';

export function picturesOf(project: Definitions): Tile[] {
  const enumValues = enumsOf(project).flatMap(({ values }) => values);
  return [...objectTypesOf(project), ...enumValues].flatMap(({ tile }) => tile ?? []);
}

/** An answer of 0, which is no tile, takes the picture away. */
export function mapPictures<Owner extends Definitions>(project: Owner, change: (tile: Tile) => Tile): Owner {
  const changed = (tile?: Tile) => ({ tile: (tile && change(tile)) || undefined });
  const { objectTypes, enums } = project;
  const mapped: Definitions = {
    objectTypes: objectTypes && mapShared(objectTypes, (type) => withFields(type, changed(type.tile))),
    enums:
      enums &&
      mapShared(enums, (each) =>
        withFields(each, { values: mapShared(each.values, (value) => withFields(value, changed(value.tile))) }),
      ),
  };
  return withFields(project, mapped as Partial<Owner>);
}
