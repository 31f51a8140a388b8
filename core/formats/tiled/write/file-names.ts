// The names of an export's maps. A game refers to its maps by their files, so each keeps the name that it came with.
import { InputError } from '../../../errors.ts';
import { sourceFilesOf } from '../../../scene/edits/source-paths.ts';
import type { Project, Scene } from '../../../scene/project.ts';
import { extensionOf, fileNameOf, fileNamer, foldName, joinPath, safeFileStem, stemOf } from '../../paths.ts';

const MAP_EXTENSIONS = ['.tmx', '.tmj', '.json', '.xml'];

/** An LDtk level shares its file with the others, and so has no file name to keep. */
function sourceStem({ source }: Scene): string | undefined {
  return source && !source.part && MAP_EXTENSIONS.includes(extensionOf(source.path)) ? stemOf(source.path) : undefined;
}

function namesWithPrefix(scenes: readonly Scene[], prefix: string, extension: string): string[] {
  const nameFile = fileNamer();
  const name = (stem: string) => nameFile(prefix + stem, extension);
  // Maps that had a name get it before a new scene can take it.
  const kept = scenes.map(sourceStem).map((stem) => (stem === undefined ? undefined : name(stem)));
  return scenes.map((scene, index) => kept[index] ?? name(scene.name));
}

/**
 * One for each scene. A lone scene goes to `fileName`. `folder` is where the files will lie: beside the project's
 * own source maps, each name starts with that of the export.
 */
export function mapFileNames(
  project: Project,
  fileName: string,
  folder: string,
  warn: (text: string) => void,
): string[] {
  const { scenes } = project;
  if (scenes.length === 1) return [fileName];
  const sources = new Set(sourceFilesOf(project).map(foldName));
  const own = namesWithPrefix(scenes, '', extensionOf(fileName));
  const source = own.find((name) => sources.has(foldName(joinPath(folder, name))));
  const prefix = source ? `${stemOf(fileName)}-` : '';
  if (source)
    warn(`The maps' names start with "${prefix}", since their own would overwrite sources such as ${source}.`);
  const names = source ? namesWithPrefix(scenes, prefix, extensionOf(fileName)) : own;
  return names.map((name, index) => {
    const { source: link, name: sceneName } = scenes[index];
    const stem = sourceStem(scenes[index]);
    if (link && stem !== undefined && foldName(stemOf(name)) !== foldName(prefix + stem))
      warn(`"${sceneName}" is written as ${name}, since ${fileNameOf(link.path)} is taken or cannot be a file's name.`);
    return foldName(name) === foldName(fileName) ? fileName : name;
  });
}

/** A project that follows a folder does not list the worlds in it, so the host cannot guard them as it does maps. */
export function refuseSourceWorld({ source, scenes }: Project, worldFile: string, folder: string): void {
  const isSourceFolder = source?.paths.some((path) => foldName(`${folder}/`).startsWith(foldName(`${path}/`)));
  const isTaken = scenes.some(
    ({ worldPosition }) => worldPosition && foldName(worldPosition.world) === foldName(stemOf(worldFile)),
  );
  if (isSourceFolder && isTaken) {
    const path = joinPath(folder, worldFile);
    throw new InputError(`${path}: The export would overwrite a file that it is made from. Choose another place.`);
  }
}

/** Gives a function that names the file of one world and depth, in an export that has several. */
export function worldFileNamer(stem: string): (scene: Scene) => string {
  const nameFile = fileNamer();
  nameFile(stem, '.world');
  return ({ worldPosition: { world, depth } = { world: '', depth: 0 } }) =>
    nameFile([safeFileStem(stem), world, ...(depth ? [`depth${depth}`] : [])].join('-'), '.world');
}
