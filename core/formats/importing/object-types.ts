// Readers give objects a class and custom properties, which the import rules go by. At the end of an import, an object
// whose class is one of the source's types becomes an object of that type.

import { sameItems } from '../../same-items.ts';
import { placedObjects } from '../../scene/layers.ts';
import { LIMITS } from '../../scene/limits.ts';
import { fieldOf } from '../../scene/merge/plain-data.ts';
import { spareId } from '../../scene/merge/spare-id.ts';
import { AS_IMPORTED, type ImportNotes, withValuesAsProperties } from '../../scene/object-types/as-properties.ts';
import { mapSceneObjects } from '../../scene/object-types/every-object.ts';
import { type PropertySource, withPropertiesAsValues } from '../../scene/object-types/from-properties.ts';
import { type Definitions, enumsOf, type ObjectType, objectTypesOf } from '../../scene/object-types/object-type.ts';
import type { SceneObject } from '../../scene/objects.ts';
import { mapBases } from '../../scene/pieces/piece.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { mapObjectType } from '../../scene/references/in-objects.ts';
import type { Named, Reference } from '../../scene/references/reference.ts';
import { tileInfoOf } from '../../scene/tilesets.ts';
import { foldName } from '../paths.ts';
import { takenProperties } from '../tiled/conventions.ts';
import { sourceNotes } from '../tiled/foreign.ts';
import type { RuleSet } from './rules/rule-set.ts';

/** The same at each import, so that an update knows the element again. `key` is its name, or its id in the source. */
export function importedId(key: string | number, taken = new Set<number>()): number {
  return spareId({ id: 0, name: String(key) }, taken);
}

/** Elements of one name are one element. A later one adds what `join` takes from it. */
function joinByName<T extends Named>(lists: readonly T[][], join = (first: T, _later: T) => first): T[] {
  const [byName, taken] = [new Map<string, T>(), new Set<number>()];
  for (const element of lists.flat()) {
    const first = byName.get(element.name);
    const id = first?.id ?? (taken.has(element.id) ? importedId(element.name, taken) : element.id);
    taken.add(id);
    byName.set(element.name, first ? join(first, element) : { ...element, id });
  }
  return [...byName.values()];
}

/** The types and enums of several files as those of one project. */
export function joinDefinitions(all: readonly Definitions[]): Definitions {
  const enums = joinByName(all.map(enumsOf), (first, { values }) => ({
    ...first,
    values: joinByName([first.values, values]),
  }));
  const types = joinByName(all.map(objectTypesOf));
  const follow = (own: readonly Named[], joined: readonly Named[]) => (id: Reference) =>
    joined.find(({ name }) => name === own.find((each) => each.id === id)?.name)?.id ?? id;
  const referring = all.map((each) => {
    const visitor = { enum: follow(enumsOf(each), enums), objectType: follow(objectTypesOf(each), types) };
    return objectTypesOf(each).map((type) => mapObjectType(type, visitor));
  });
  const objectTypes = joinByName(referring, (first, { fields }) => ({
    ...first,
    fields: joinByName([first.fields, fields]).slice(0, LIMITS.fields.most),
  }));
  return { ...(objectTypes.length && { objectTypes }), ...(enums.length && { enums }) };
}

/** Reads LDtk's references into other levels, and its tiles. */
function ldtkMemberReader({ scenes }: Project, home: Scene): PropertySource['readMembers'] {
  return ({ entityIid, levelIid, x, y, w, h }, field) => {
    if (field.type === 'text' && w !== undefined) return [x, y, w, h].join(',');
    const scene = field.type === 'reference' && entityIid && scenes.find(({ source }) => source?.part === levelIid);
    if (!scene || scene.id === home.id) return undefined;
    const found = placedObjects(scene.layers).find(({ object }) => fieldOf(object.foreign?.ldtk, 'iid') === entityIid);
    return found && { object: found.object.id, scene: scene.id };
  };
}

function withNotes(project: Project, typed: SceneObject, plain: SceneObject): SceneObject {
  const namesOf = ({ properties }: SceneObject) => properties.map(({ name }) => name);
  const order = namesOf(plain);
  const given = namesOf(withValuesAsProperties(project, typed)).filter((name) => order.includes(name));
  const notes: ImportNotes = {
    ...(!sameItems(order, given) && { order }),
    ...(!plain.className && { classOfTile: true }),
  };
  return Object.keys(notes).length ? { ...typed, foreign: { ...typed.foreign, [AS_IMPORTED]: notes } } : typed;
}

/** In a Tiled export, a field with no default is a member with a blank value. That is not a value of the objects. */
function withoutBlankMembers(object: SceneObject, type: ObjectType): SceneObject {
  const { defaults } = sourceNotes(object);
  if (!Array.isArray(defaults) || type.foreign?.tiled) return object;
  const isBlank = (name: string) =>
    defaults.includes(name) && type.fields.some((field) => field.name === name && field.default === undefined);
  return { ...object, properties: object.properties.filter(({ name }) => !isBlank(name)) };
}

/** The class of the objects that the type was made from in Polku, if it was. */
export const sourceClassOf = ({ foreign }: ObjectType) => fieldOf(foreign?.[AS_IMPORTED], 'className')?.toString();

/** Gives each of `types` to the objects that have its name as their class, or as their tile's. */
export function withClassesAsTypes(project: Project, scene: Scene, types: readonly ObjectType[]): Scene {
  if (!types.length) return scene;
  const byName = new Map(types.map((type) => [sourceClassOf(type) ?? type.name, type]));
  const readMembers = ldtkMemberReader(project, scene);
  const inBases = mapBases(scene, (base) => withClassesAsTypes(project, base, types));
  return mapSceneObjects(inBases, (object) => {
    const { className, shape } = object;
    const tile = !className && shape.kind === 'prop' ? tileInfoOf(project.tilesets, shape.tile) : undefined;
    const type = object.type === undefined && byName.get(tile?.className ?? className);
    if (!type) return object;
    const plain = withoutBlankMembers(object, type);
    // A property that has become part of the role may be a field too.
    const taken = withPropertiesAsValues({ project, object: { ...object, properties: takenProperties(object) } }, type);
    const typed = withPropertiesAsValues(
      { project, object: { ...taken, className: '', properties: plain.properties }, readMembers },
      type,
    );
    return withNotes(project, typed, plain);
  });
}

/** A class must be spelt exactly as its type is, as it must in Tiled. One that nearly is, is likely a slip. */
export function nearTypeWarnings(project: Project): string[] {
  const byName = new Map(objectTypesOf(project).map(({ name }) => [foldName(name.trim()), name]));
  if (!byName.size) return [];
  const classes = project.scenes.flatMap(({ layers }) => placedObjects(layers).map(({ object }) => object.className));
  return [...new Set(classes)].flatMap((className) => {
    const name = className && byName.get(foldName(className.trim()));
    return name ? `Objects of the class "${className}" have no type, since the type is spelt "${name}".` : [];
  });
}

/** A rule for a whole class gives the type its role, so that an object placed in Polku is like those of the source. */
export function typesWithRuledRoles({ objectTypes }: Definitions, rules: RuleSet): Definitions {
  const withRole = (type: ObjectType) => {
    const match = type.role.kind === 'none' && rules.foresee({ kind: 'object', className: type.name, properties: [] });
    // The objects have told of any fault in the rule.
    return match ? { ...type, role: rules.roleOf(match, type.tile ? 'prop' : type.shape, () => {}) } : type;
  };
  return objectTypes ? { objectTypes: objectTypes.map(withRole) } : {};
}
