// LDtk's entity definitions and enums, as object types and enums.
import { InputError } from '../../errors.ts';
import { DEFAULT_TILE_SIZE } from '../../scene/defaults.ts';
import { enforceLimit } from '../../scene/limits.ts';
import { fieldOf } from '../../scene/merge/plain-data.ts';
import { isColor, itemFromText } from '../../scene/object-types/convert.ts';
import { blankObjectType, typeColor } from '../../scene/object-types/edits.ts';
import type { Definitions, Enum, EnumValue, ObjectType } from '../../scene/object-types/object-type.ts';
import type { FieldSettings, TypeField } from '../../scene/object-types/type-field.ts';
import type { SingleValue } from '../../scene/object-types/values.ts';
import { withFields } from '../../scene/sharing.ts';
import { importedId } from '../importing/object-types.ts';
import { Fields } from '../syntax/fields.ts';
import { isRecord, type JsonRecord } from '../syntax/record.ts';
import { fitOf, pictureOf } from './entities.ts';
import type { ProjectJob } from './job.ts';
import { keepForeign, listOf, shareOf } from './records.ts';

const RADIUS_MODES = new Map([
  ['RadiusPx', 'radius'],
  ['RadiusGrid', 'radius in cells'],
] as const);
const PATH_MODES = new Map([
  ['PointPath', 'path'],
  ['PointPathLoop', 'loop'],
] as const);

const modeIn = <T>(modes: ReadonlyMap<string, T>, fields: Fields) => modes.get(fields.text('editorDisplayMode'));
const optionalNumber = (fields: Fields, name: string) => (fields.has(name) ? fields.number(name) : undefined);
const colorOf = (rgb: number) => `#${(rgb & 0xffffff).toString(16).padStart(6, '0')}`;
const wordsOf = (fields: Fields, name: string) => listOf(fields, name).map(String);

/** What a field's definition refers to. */
interface Scope {
  enums: Enum[];
  /** Without their fields, by uid. */
  types: Map<number, ObjectType>;
  owner: ObjectType;
  /** Of the layers that entities lie on. */
  grid: number;
}

/** Left out where any entity will do. */
function allowedTypes(fields: Fields, { types, owner }: Scope): number[] | undefined {
  const tags = wordsOf(fields, 'allowedRefTags');
  const allowed = [...types].filter(([uid, type]) => {
    const rule = fields.text('allowedRefs');
    if (rule === 'OnlySpecificEntity') return uid === fields.number('allowedRefsEntityUid', -1);
    return rule === 'OnlySame' ? type === owner : rule === 'OnlyTags' && type.tags.some((tag) => tags.includes(tag));
  });
  return allowed.length ? allowed.map(([, { id }]) => id) : undefined;
}

/** A tile, or a type that is newer than this reader, is text. */
function settingsOf(kind: string, fields: Fields, scope: Scope): FieldSettings {
  const choices = scope.enums.find(({ name }) => name === /^(?:Local|Extern)Enum\.(.+)$/s.exec(kind)?.[1]);
  if (choices) {
    const givesPicture = fields.text('editorDisplayMode') === 'EntityTile' || undefined;
    return { type: 'enum', enum: choices.id, givesPicture };
  }
  switch (kind) {
    case 'Int':
    case 'Float':
      return {
        type: 'number',
        whole: kind === 'Int' || undefined,
        min: optionalNumber(fields, 'min'),
        max: optionalNumber(fields, 'max'),
        unit: fields.text('editorTextSuffix').trim() || undefined,
        drawnAs: modeIn(RADIUS_MODES, fields),
      };
    case 'Bool':
      return { type: 'flag' };
    case 'Color':
      return { type: 'color' };
    case 'Point':
      return { type: 'point', drawnAs: modeIn(PATH_MODES, fields), grid: scope.grid };
    case 'EntityRef':
      return { type: 'reference', objectTypes: allowedTypes(fields, scope) };
    default: {
      const hasLines = kind === 'Multilines' || fields.peek('type') === 'F_Text';
      return { type: 'text', form: kind === 'FilePath' ? 'file' : hasLines ? 'lines' : undefined };
    }
  }
}

/** LDtk gives 0 or black to a number or a colour that has no default and may not be empty. */
function defaultOf(field: TypeField, fields: Fields, { enums }: Scope): SingleValue | undefined {
  const [given = null] = listOf(new Fields(fields.child('defaultOverride')), 'params');
  if (given === null && fields.flag('canBeNull', true)) return undefined;
  if (field.type === 'color') return colorOf(Number(given));
  if (field.type === 'number' && given === null) return Math.min(Math.max(0, field.min ?? 0), field.max ?? Infinity);
  return given === null ? undefined : itemFromText({ project: { enums }, field }, String(given));
}

function readField(record: JsonRecord, taken: Set<number>, scope: Scope): TypeField {
  const fields = new Fields(record);
  const [name, kind] = [fields.text('identifier'), fields.text('__type')];
  const itemKind = /^Array<(.*)>$/s.exec(kind)?.[1];
  const id = importedId(optionalNumber(fields, 'uid') ?? name, taken);
  const { type, ...settings } = settingsOf(itemKind ?? kind, fields, scope);
  const field = withFields({ id, name, type } as TypeField, {
    ...settings,
    description: fields.text('doc') || undefined,
  });
  if (itemKind !== undefined) {
    const [min, max] = ['arrayMinLength', 'arrayMaxLength'].map((bound) => fields.pixels(bound, 0, 0) || undefined);
    return { ...field, list: withFields<NonNullable<TypeField['list']>>({}, { min, max }) };
  }
  const usual = defaultOf(field, fields, scope);
  const isRequired = !fields.flag('canBeNull', true) && usual === undefined && type !== 'flag';
  return withFields(field, { default: usual, required: isRequired || undefined });
}

function readEnum(fields: Fields, taken: Set<number>, { library }: ProjectJob): Enum {
  const [name, valueIds] = [fields.text('identifier'), new Set<number>()];
  const values = fields.children('values').map((record) => {
    const value = new Fields(record);
    const early = { tilesetUid: fields.peek('iconTilesetUid') ?? null, srcRect: value.peek('__tileSrcRect') ?? null };
    const tile = pictureOf(
      early.srcRect && !value.has('tileRect') ? early : value.child('tileRect'),
      'contain',
      library,
    );
    const rgb = value.number('color', 0);
    return withFields<EnumValue>(
      { id: importedId(value.text('id'), valueIds), name: value.text('id') },
      { color: rgb > 0 ? colorOf(rgb) : undefined, tile: tile ?? undefined },
    );
  });
  return { id: importedId(name, taken), name, values, ...keepForeign({ uid: fields.number('uid', 0) }) };
}

function readLook(fields: Fields, taken: Set<number>, { library }: ProjectJob): ObjectType {
  const [name, color, mode] = [
    fields.text('identifier'),
    fields.text('color').toLowerCase(),
    fields.text('renderMode'),
  ];
  const type: ObjectType = {
    ...blankObjectType(importedId(name, taken), name, isColor(color) ? color : typeColor(taken.size), 0),
    shape: mode === 'Ellipse' ? 'ellipse' : 'rectangle',
    width: fields.pixels('width', 0, DEFAULT_TILE_SIZE),
    height: fields.pixels('height', 0, DEFAULT_TILE_SIZE),
    pivot: { x: shareOf(fields, 'pivotX', 0), y: shareOf(fields, 'pivotY', 0) },
    tags: wordsOf(fields, 'tags'),
    ...keepForeign({ uid: fields.number('uid') }),
  };
  const tile = pictureOf(fields.child('tileRect'), fitOf(fields), library) ?? undefined;
  return withFields(type, { tile, description: fields.text('doc') || undefined });
}

/** Call it after the levels, whose pictures come first. A faulty definition is left out, since levels do without. */
export function readDefinitions(definitions: Fields, job: ProjectJob, defaultGridSize: number): Definitions {
  function each<T>(lists: string[], noun: string, read: (fields: Fields) => T): T[] {
    return lists
      .flatMap((list) => listOf(definitions, list))
      .flatMap((record) => {
        try {
          return isRecord(record) && record.identifier ? [read(new Fields(record))] : [];
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          job.context.warn(
            `The definition of the ${noun} "${fieldOf(record, 'identifier')}" was left out. ${error.message}`,
          );
          return [];
        }
      });
  }
  const [enumIds, typeIds] = [new Set<number>(), new Set<number>()];
  const enums = each(['enums', 'externalEnums'], 'enum', (fields) => readEnum(fields, enumIds, job));
  const types = new Map(
    each(['entities'], 'entity', (fields) => [fields.number('uid'), readLook(fields, typeIds, job)] as const),
  );
  const layer = definitions.children('layers').find(({ __type }) => __type === 'Entities');
  const grid = Number(layer?.gridSize) > 0 ? Number(layer?.gridSize) : defaultGridSize;
  const objectTypes = each(['entities'], 'entity', (fields) => {
    const [owner, records, ids] = [types.get(fields.number('uid')), fields.children('fieldDefs'), new Set<number>()];
    enforceLimit('fields', records.length);
    return owner
      ? { ...owner, fields: records.map((record) => readField(record, ids, { enums, types, owner, grid })) }
      : [];
  }).flat();
  return { objectTypes, enums };
}
