import { InputError } from '../errors.ts';
import type { ImportRule, ProjectBundle } from '../scene/project.ts';
import { bindNames } from '../scene/references/names.ts';
import { readText } from './encodings.ts';
import type { FileSource } from './files.ts';
import { ImportContext, type MapContent, type MapFile } from './importing/context.ts';
import type { ImportedPart } from './importing/parts.ts';
import { describeSolids, solidsByLayer, stillSolid } from './importing/solids.ts';
import { readLdtk } from './ldtk/read.ts';
import { readMovingAi } from './movingai/read.ts';
import { PROJECT_FILE } from './native/layout.ts';
import { extensionOf, fileNameOf } from './paths.ts';
import { counted, within } from './text.ts';
import { readTiled } from './tiled/read.ts';

export interface ImportFormat {
  title: string;
  /** In lower case, with their dots. */
  extensions: string[];
  /** Tells formats apart where the extension is shared or unknown. Rows are asked in order. */
  recognises(text: string): boolean;
  /** Its InputErrors give the place and the cause; the file's name is added for it. */
  read(file: MapFile, context: ImportContext): MapContent;
}

export const IMPORT_FORMATS: readonly ImportFormat[] = [
  {
    title: 'Moving AI map',
    extensions: ['.map'],
    recognises: (text) => /^\s*type\s+octile\b/i.test(text),
    read: readMovingAi,
  },
  {
    title: 'LDtk project',
    extensions: ['.ldtk'],
    recognises: (text) => /^\s*\{/.test(text) && /"(jsonVersion|layerInstances)"\s*:/.test(text),
    read: readLdtk,
  },
  {
    title: 'Tiled map or world',
    extensions: ['.tmx', '.tmj', '.world', '.xml', '.json'],
    recognises: (text) =>
      /^\s*</.test(text) ? /<(map|tileset|template)\b/.test(text) : /"(tilewidth"\s*:|type"\s*:\s*"world")/.test(text),
    read: readTiled,
  },
];

export interface ImportReport {
  /** The layers, tiles, IntGrid values and entity types that the user may choose among. */
  parts: ImportedPart[];
  /** What was taken as solid, such as `120 tiles on "Walls"`. */
  solids: string[];
}

export interface ImportedMap extends ProjectBundle {
  report: ImportReport;
}

/** Polku's own files, which are easily given in place of a project's folder. */
const OWN_FILES = [
  { sign: /^\s*\{\s*"polku"\s*:/, advice: `This is a project's main file, which must be called ${PROJECT_FILE}.` },
  {
    sign: /^\s*\{[^[]*"defaultArea"\s*:/,
    advice: `This is one scene of a project. Open the folder that holds ${PROJECT_FILE}.`,
  },
];

/** By content first, since files get renamed. Failing that, the extension's reader says best what is wrong. */
function formatOf({ path, text }: MapFile): ImportFormat {
  if (!text.trim()) throw new InputError('The file is empty.');
  if (extensionOf(path) === '.pack') throw new InputError('A pack is only for games. Open what it was exported from.');
  const named = IMPORT_FORMATS.filter(({ extensions }) => extensions.includes(extensionOf(path)));
  const recognised = [...named, ...IMPORT_FORMATS].find(({ recognises }) => recognises(text));
  const own = !recognised && OWN_FILES.find(({ sign }) => sign.test(text));
  if (own) throw new InputError(own.advice);
  const format = recognised ?? named.at(-1);
  if (format) return format;
  const known = IMPORT_FORMATS.map(({ title, extensions }) => `${title} (${extensions.join(', ')})`);
  throw new InputError(`This is not a map that Polku can import. It reads: ${known.join(', ')}.`);
}

/** One fault can repeat on every object of a map. */
const MOST_WARNINGS = 100;

function abridged(warnings: string[]): string[] {
  const more = warnings.length - MOST_WARNINGS;
  return more > 0 ? [...warnings.slice(0, MOST_WARNINGS), `And ${counted(more, 'more warning')}.`] : warnings;
}

/** Reads another tool's map, and the files that it refers to, as a new project. */
export function importMap(
  files: FileSource,
  path: string,
  { rules = [] }: { rules?: readonly ImportRule[] } = {},
): ImportedMap {
  const bytes = files.read(path);
  return within(path, () => {
    if (!bytes) throw new InputError('There is no such file.');
    const context = new ImportContext(files, path, rules);
    const content = readText({ path, bytes }, context.warn, (text) =>
      formatOf({ path, text }).read({ path, text }, context),
    );
    const project = bindNames({ ...context.project, ...content });
    const solids = solidsByLayer(project);
    const report = { parts: context.parts.parts(), solids: solids.map(describeSolids) };
    const warnings = [
      ...abridged([...context.warnings]),
      ...context.parts.unmatchedRules(),
      ...stillSolid(solids, report.parts),
    ];
    if (!report.solids.length) {
      warnings.push(`Nothing in ${fileNameOf(path)} was taken as solid. Choose the layers or tiles that block.`);
    }
    return { project, images: context.images.bytes, warnings, report };
  });
}
