// A map saves only the properties that differ from their class's defaults. Those are in the Tiled project's file.
import { InputError } from '../../../errors.ts';
import type { Property } from '../../../scene/properties.ts';
import { readText } from '../../encodings.ts';
import type { FileSource } from '../../files.ts';
import type { ImportContext } from '../../importing/context.ts';
import { extensionOf, folderOf, joinPath } from '../../paths.ts';
import { Fields } from '../../syntax/fields.ts';
import { propertiesFrom } from '../properties.ts';
import { parseDocument } from '../syntax/document.ts';

function nearestProject(folder: string, files: FileSource): string | null {
  const names = files.list(folder || '.').filter((name) => extensionOf(name) === '.tiled-project');
  if (names.length) return joinPath(folder, names.toSorted()[0]);
  return folderOf(folder) === folder ? null : nearestProject(folderOf(folder), files);
}

/** Tiled gives a new member 0 or no text, which here means that nobody has set it. */
const isSet = ({ value }: Property) => value !== 0 && value !== '';

function classesIn(text: string): [string, Property[]][] {
  const types = new Fields(parseDocument(text)).children('propertyTypes');
  return types
    .filter(({ type }) => type === 'class')
    .map(({ name, members }) => [String(name), propertiesFrom(members).filter(isSet)]);
}

/** By class name, from the project in the folder or the nearest above it. */
export function readClassDefaults(folder: string, context: ImportContext): Map<string, Property[]> {
  const project = nearestProject(folder, context.files);
  try {
    const bytes = project && context.files.read(project);
    return new Map(bytes ? readText({ path: project, bytes }, context.warn, classesIn) : []);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    context.warn(`${project} cannot be read, so the defaults of its classes have no effect. ${error.message}`);
    return new Map();
  }
}
