// Finds the files in which Tiled keeps classes and enums, and reads each as the `propertyTypes` of a project.
import { InputError } from '../../../errors.ts';
import { readText } from '../../encodings.ts';
import type { FileSource } from '../../files.ts';
import type { ImportContext } from '../../importing/context.ts';
import { extensionOf, findReferenced, folderOf, joinPath } from '../../paths.ts';
import { Fields } from '../../syntax/fields.ts';
import { isRecord, type JsonRecord, recordOf, recordsIn } from '../../syntax/record.ts';
import { parseXml } from '../../syntax/xml.ts';
import { parseJson } from '../../text.ts';
import { propertiesFrom } from '../properties.ts';
import { parseDocument } from '../syntax/document.ts';

/** The names that Tiled suggests for types that are saved apart from a project. */
const LONE_FILE = /^(objecttypes\.(xml|json)|propertytypes\.json)$/i;

/** Before Tiled 1.9, a class for objects was an object type, and its members were properties. */
function fromObjectType({ properties, ...record }: JsonRecord): JsonRecord {
  return record.type ? record : { ...record, type: 'class', members: properties ?? [], useAs: ['object', 'tile'] };
}

function typesInXml(text: string): JsonRecord[] {
  const root = parseXml(text);
  if (root.name !== 'objecttypes') throw new InputError('This is not a file of object types.');
  return root.children.map(({ attributes, children }) => {
    const properties = children.map(({ attributes: { default: value, ...member } }) => {
      const isNumber = ['int', 'float', 'object'].includes(member.type);
      return { ...member, value: value ?? (isNumber ? 0 : '') };
    });
    return fromObjectType(recordOf({ name: attributes.name, color: attributes.color, properties }));
  });
}

function loneTypes(text: string): JsonRecord[] {
  if (/^\s*</.test(text)) return typesInXml(text);
  const list = parseJson(text);
  if (Array.isArray(list) && list.every(isRecord)) return recordsIn(list).map(fromObjectType);
  throw new InputError('This is not a list of types.');
}

/** A project outweighs a lone file, even from a folder further up. */
export function nearestTypeFile(folder: string, files: FileSource, lone?: string): string | undefined {
  const names = files.list(folder || '.').toSorted();
  const [project, own] = [
    (name: string) => extensionOf(name) === '.tiled-project',
    (name: string) => LONE_FILE.test(name),
  ].map((test) =>
    names
      .filter(test)
      .map((name) => joinPath(folder, name))
      .at(0),
  );
  return (
    project ?? (folderOf(folder) === folder ? (lone ?? own) : nearestTypeFile(folderOf(folder), files, lone ?? own))
  );
}

/** A file that cannot be read is a warning. */
export function readTypeFile(path: string, context: ImportContext): JsonRecord[] {
  const fromProject = (text: string) => {
    const project = new Fields(parseDocument(text));
    const reference = project.text('objectTypesFile');
    const older = reference ? findReferenced(context.files, path, reference) : null;
    const isLone = older && extensionOf(older.path) !== '.tiled-project';
    return [...(isLone ? readTypeFile(older.path, context) : []), ...project.children('propertyTypes')];
  };
  try {
    const bytes = context.files.read(path);
    const interpret = extensionOf(path) === '.tiled-project' ? fromProject : loneTypes;
    const types = bytes ? readText({ path, bytes }, context.warn, interpret) : [];
    for (const { members } of types) propertiesFrom(members);
    return types;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    context.warn(`${path} cannot be read, so its classes and enums have no effect. ${error.message}`);
    return [];
  }
}
