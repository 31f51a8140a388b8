// A Tiled project's enums, and those of its classes that objects can have, as enums and object types.
import { InputError } from '../../../errors.ts';
import { DEFAULT_TILE_SIZE } from '../../../scene/defaults.ts';
import { enforceLimit } from '../../../scene/limits.ts';
import { blankObjectType, typeColor } from '../../../scene/object-types/edits.ts';
import { fieldSettingsFor, valueFromProperty } from '../../../scene/object-types/from-properties.ts';
import type { Definitions, Enum, ObjectType } from '../../../scene/object-types/object-type.ts';
import type { TypeField } from '../../../scene/object-types/type-field.ts';
import { itemsOf } from '../../../scene/object-types/values.ts';
import type { Role, Shape } from '../../../scene/objects.ts';
import type { Project } from '../../../scene/project.ts';
import type { Property } from '../../../scene/properties.ts';
import { withFields } from '../../../scene/sharing.ts';
import { makeTile } from '../../../scene/tile.ts';
import { type Tileset, tilePicture } from '../../../scene/tilesets.ts';
import { importedId } from '../../importing/object-types.ts';
import { Fields } from '../../syntax/fields.ts';
import { type JsonRecord, recordOf } from '../../syntax/record.ts';
import { tilesetAnchor } from '../anchors.ts';
import { ConventionReader } from '../conventions.ts';
import { keepForeign } from '../foreign.ts';
import { propertyRecords } from '../properties.ts';
import { ROLE_PROPERTY, roleOfClass } from '../role-names.ts';
import type { CustomTypes } from './custom-types.ts';
import { readRole } from './roles.ts';
import type { Session } from './session.ts';

/** Every role fits it. */
const ANY_SHAPE: Shape = { kind: 'polyline', points: [0, 1].map((x) => ({ x, y: 0 })) };

export const isForObjects = ({ type, useAs }: JsonRecord) =>
  type === 'class' && (!Array.isArray(useAs) || useAs.includes('object'));

function readEnum({ name, values, storageType, valuesAsFlags, id }: JsonRecord, taken: Set<number>): Enum {
  const valueIds = new Set<number>();
  return {
    id: importedId(String(name), taken),
    name: String(name),
    values: (Array.isArray(values) ? values : [])
      .map(String)
      .map((each) => ({ id: importedId(each, valueIds), name: each })),
    ...(storageType === 'int' && { numbered: true }),
    ...(valuesAsFlags === true && { flags: true }),
    ...keepForeign(recordOf({ id })),
  };
}

/** The role that an object of the class has when it sets nothing, and the members that are left for the game. */
function roleAndMembers(
  name: string,
  { defaults, spelled }: { defaults: Property[]; spelled: CustomTypes['spelled'] },
  session: Session,
) {
  const conventions = new ConventionReader([], () => {}, { defaults, spelled });
  const kind = roleOfClass(conventions.name(ROLE_PROPERTY) ?? name) ?? 'none';
  const read = readRole(kind, { conventions, shape: ANY_SHAPE, objectName: () => '', session });
  const role: Role = 'unfit' in read ? { kind: 'none' } : read;
  const members = conventions.remaining();
  const ofRole = defaults.filter((member) => !members.includes(member));
  const notes = recordOf({
    conventions: conventions.notes().conventions,
    roleMembers: ofRole.length ? propertyRecords(ofRole) : undefined,
  });
  return { role, members, notes };
}

function readField(project: Project, member: Property, taken: Set<number>): TypeField | undefined {
  const settings = fieldSettingsFor(project, member);
  if (!settings) return undefined;
  const field: TypeField = { id: importedId(member.name, taken), name: member.name, ...settings };
  const usual = valueFromProperty({ project }, field, member);
  return itemsOf(usual).length ? { ...field, default: usual } : field;
}

/** A tile of the class gives the type its picture. */
function lookOf(name: string, tilesets: readonly Tileset[]): Partial<ObjectType> {
  for (const tileset of tilesets) {
    const [id] = Object.entries(tileset.tiles).find(([, { className }]) => className === name) ?? [];
    if (id === undefined) continue;
    const { width, height } = tilePicture(tileset, Number(id)).rect;
    return { tile: makeTile(tileset.id, Number(id)), width, height, pivot: tilesetAnchor(tileset) };
  }
  return {};
}

/** `side` is the size of a type with no picture. A faulty class is left out, with a warning. */
export function readDefinitions(
  types: CustomTypes,
  session: Session,
  tilesets: readonly Tileset[],
  side = DEFAULT_TILE_SIZE,
): Definitions {
  const [enumIds, typeIds] = [new Set<number>(), new Set<number>()];
  const records = types.records.filter(({ name }) => name);
  const enums = records.filter(({ type }) => type === 'enum').map((record) => readEnum(record, enumIds));
  const project = { ...session.context.project, enums };

  function readClass(fields: Fields, index: number): ObjectType {
    const name = fields.text('name');
    const { role, members, notes } = roleAndMembers(
      name,
      { defaults: types.defaultsOf(name), spelled: types.spelled },
      session,
    );
    enforceLimit('fields', members.length);
    const fieldIds = new Set<number>();
    const read = members.map((member) => readField(project, member, fieldIds));
    const color = fields.color('color')?.slice(0, 7) ?? typeColor(index);
    fields.skip('type', 'members');
    return withFields(blankObjectType(importedId(name, typeIds), name, color, side), {
      ...lookOf(name, tilesets),
      role,
      fields: read.flatMap((field) => field ?? []),
      properties: members.filter((_, at) => !read[at]),
      ...keepForeign(fields.rest({ drawFill: true }), notes),
    });
  }

  const objectTypes = records.filter(isForObjects).flatMap((record, index) => {
    try {
      return readClass(new Fields(record), index);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      session.context.warn(`The class "${record.name}" has not become an object type. ${error.message}`);
      return [];
    }
  });
  return { objectTypes, enums };
}
