import { InputError } from '../errors.ts';
import { changeEveryScene } from '../scene/edits/scenes.ts';
import { objectTypesOf } from '../scene/object-types/object-type.ts';
import { followPrefabs } from '../scene/prefabs/follow.ts';
import type { ImportRule, Project, ProjectBundle, Scene } from '../scene/project.ts';
import { bindNames } from '../scene/references/names.ts';
import { readText } from './encodings.ts';
import type { FileSource } from './files.ts';
import { ImportContext, type MapContent, type MapFile, type MapReader } from './importing/context.ts';
import { filesIn, isFolder } from './importing/find-maps.ts';
import { joinMaps } from './importing/join-maps.ts';
import { leftFreeWarnings } from './importing/left-free.ts';
import { nearTypeWarnings, typesWithRuledRoles, withClassesAsTypes } from './importing/object-types.ts';
import { applyRulesToTiles } from './importing/rules/apply-to-tiles.ts';
import { describeSolids, nothingSolidWarning, solidsByLayer, stillSolid } from './importing/solids.ts';
import { respellTeleports } from './importing/teleports.ts';
import { readLdtk } from './ldtk/read.ts';
import { readMovingAi } from './movingai/read.ts';
import { PROJECT_FILE } from './native/layout.ts';
import { extensionOf, fileNameOf, folderOf, isInsidePath, relativePath, stemOf } from './paths.ts';
import { counted, within } from './text.ts';
import { TiledReader } from './tiled/read.ts';

export interface ImportFormat {
  title: string;
  /** In lower case, with their dots. */
  extensions: string[];
  /** Tells formats apart where the extension is shared or unknown. Rows are asked in order. */
  recognises(text: string): boolean;
  reader(context: ImportContext): MapReader;
}

/** For a format whose files share nothing. */
const eachAlone = (read: (file: MapFile, context: ImportContext) => MapContent) => (context: ImportContext) => {
  const contents: MapContent[] = [];
  return {
    read(file: MapFile) {
      if (!context.claim(file.path)) return;
      const { scenes, tilesets, ...rest } = read(file, context);
      contents.push({
        ...rest,
        scenes: scenes.map((scene) => ({ source: { path: file.path }, ...scene })),
        tilesets: tilesets.map((tileset) => ({ ...tileset, source: { path: file.path, part: tileset.name } })),
      });
    },
    finish: () => contents,
  };
};

export const IMPORT_FORMATS: readonly ImportFormat[] = [
  {
    title: 'Moving AI map',
    extensions: ['.map'],
    recognises: (text) => /^\s*type\s+octile\b/i.test(text),
    reader: eachAlone(readMovingAi),
  },
  {
    title: 'LDtk project',
    extensions: ['.ldtk'],
    recognises: (text) => /^\s*\{/.test(text) && /"(jsonVersion|layerInstances)"\s*:/.test(text),
    reader: eachAlone(readLdtk),
  },
  {
    title: 'Tiled map or world',
    extensions: ['.tmx', '.tmj', '.world', '.xml', '.json'],
    recognises: (text) =>
      /^\s*</.test(text) ? /<(map|tileset|template)\b/.test(text) : /"(tilewidth"\s*:|type"\s*:\s*"world")/.test(text),
    reader: (context) => new TiledReader(context),
  },
];

export interface ImportReport {
  /** What was taken as solid, such as `120 tiles on "Walls"`. */
  solids: string[];
}

export interface ImportedMap extends ProjectBundle {
  report: ImportReport;
  /** Every map that the inputs hold, read or not. */
  maps: string[];
  /** By `ImageRef.path`. An embedded or generated image has no file. */
  imageFiles: ReadonlyMap<string, string>;
}

export interface ImportOptions {
  rules?: readonly ImportRule[];
  /** Leaves out the other maps. */
  only?(path: string): boolean;
  /** In an update, the project's value sets. Their values keep their tile ids. */
  valueSets?: Project['tilesets'];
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

export const MAP_EXTENSIONS = [...new Set(IMPORT_FORMATS.flatMap(({ extensions }) => extensions))];
/** A folder may hold any number of these that are no maps. */
const SHARED_EXTENSIONS = ['.xml', '.json', '.map'];
const isNoMap = ({ path, text }: MapFile) =>
  SHARED_EXTENSIONS.includes(extensionOf(path)) &&
  (!IMPORT_FORMATS.some(({ recognises }) => recognises(text)) ||
    !/<map\b|"(layers|maps|patterns|defs)"\s*:|octile/i.test(text));

/** Returns all the files that it looked at, in the order that their scenes are to have. */
function readInputs(
  inputs: readonly string[],
  context: ImportContext,
  readers: Map<ImportFormat, MapReader>,
): string[] {
  function readFile(path: string): void {
    const bytes = context.files.read(path);
    within(path, () => {
      if (!bytes) throw new InputError('There is no such file.');
      readText({ path, bytes }, context.warn, (text) => {
        if (context.skipsFaults && isNoMap({ path, text })) return;
        const format = formatOf({ path, text });
        const reader = readers.get(format) ?? format.reader(context);
        readers.set(format, reader);
        reader.read({ path, text });
      });
    });
  }
  return inputs.flatMap((input) => {
    context.skipsFaults = isFolder(context.files, input);
    const paths = context.skipsFaults ? filesIn(context.files, input, MAP_EXTENSIONS) : [input];
    // Worlds come first, since they give their maps a position.
    const isWorld = (path: string) => extensionOf(path) === '.world';
    for (const path of [...paths.filter(isWorld), ...paths.filter((each) => !isWorld(each))]) {
      const isSettled = context.maps.has(path) || (/^\.tm[xj]$/.test(extensionOf(path)) && !context.isWanted(path));
      if (isSettled) context.claim(path);
      else context.attempt(() => readFile(path));
    }
    return paths;
  });
}

/** A map in a subfolder of an input lies in a folder of that name in the scene list. */
function withFolder(scene: Scene, inputs: readonly string[]): Scene {
  const folders = inputs.map((input) => relativePath(input, folderOf(scene.source?.path ?? input)));
  const folder = folders.find(isInsidePath);
  return folder ? { ...scene, folder } : scene;
}

/** A folder called "maps" says less than the game's folder above it. */
function projectName(files: FileSource, input: string): string {
  if (!isFolder(files, input)) return stemOf(input);
  return (/^(maps|levels)$/i.test(fileNameOf(input)) && fileNameOf(folderOf(input))) || fileNameOf(input);
}

/** Reads another tool's maps, and the files that they refer to, as a new project. An input may be a folder of maps. */
export function importMap(
  files: FileSource,
  input: string | readonly string[],
  options: ImportOptions = {},
): ImportedMap {
  const inputs = [input].flat();
  const context = new ImportContext(files, projectName(files, inputs[0]), options.rules ?? []);
  if (options.only) context.isWanted = options.only;
  context.earlierTilesets = [...(options.valueSets ?? [])];
  const readers = new Map<ImportFormat, MapReader>();
  const order = new Map(readInputs(inputs, context, readers).map((path, index) => [path, index]));
  return within(inputs[0], () => {
    const contents = [...readers.values()].flatMap((reader) => reader.finish());
    const content = joinMaps(contents, ({ source }) => order.get(source?.path ?? '') ?? -1, context.project);
    if (!content.scenes.length && !options.only) {
      const cause = [...context.warnings].at(0) ?? `It is not a Polku project either: it has no ${PROJECT_FILE}.`;
      throw new InputError(`This folder has no map that Polku can import. ${cause}`);
    }
    const ruled = applyRulesToTiles(content, context);
    const types = typesWithRuledRoles(ruled, context.rules);
    const scenes = respellTeleports(ruled.scenes).map((scene) => withFolder(scene, inputs));
    // A map brings its prefabs as its instances' bases, and the project takes them from there.
    const project = followPrefabs(bindNames({ ...context.project, ...ruled, ...types, scenes }));
    const solids = solidsByLayer(project);
    const report = { solids: solids.map(describeSolids) };
    const warnings = [
      ...abridged([...context.warnings]),
      // A rule may well match only in the maps that were left out.
      ...(options.only ? [] : context.rules.warnings()),
      ...stillSolid(solids, context.rules),
      ...abridged(leftFreeWarnings(project, context.rules)),
    ];
    if (!report.solids.length && !options.only) {
      warnings.push(nothingSolidWarning(fileNameOf(inputs[0])));
    }
    const { bytes: images, origins: imageFiles } = context.images;
    const typed = changeEveryScene(project, (scene) => withClassesAsTypes(project, scene, objectTypesOf(project)));
    warnings.push(...abridged(nearTypeWarnings(typed)));
    return { project: typed, images, imageFiles, warnings, report, maps: [...context.maps] };
  });
}
