import type { BakedProject } from '../bake/mesh-data.ts';
import { InputError } from '../errors.ts';
import { writePack } from '../pack/write.ts';
import type { Project } from '../scene/project.ts';
import { withOtherScenesSpelled } from '../scene/references/names.ts';
import { emptyMeshWarnings } from './empty-meshes.ts';
import type { ExportResult } from './files.ts';
import { writeGodot } from './godot/write.ts';
import { writeNavigationJson } from './json/write.ts';
import { missingFileWarnings } from './missing-files.ts';
import { fileNameOf, folderOf } from './paths.ts';
import { writeSvgReport } from './svg/write.ts';
import { writeTiled } from './tiled/write.ts';
import { writeDeclarations } from './typescript/write.ts';

export interface ExportFormat {
  title: string;
  /** In lower case, with its dot. */
  extension: string;
  /** One line that helps to choose among the formats. */
  purpose: string;
  /** Whether it holds route indexes. `write` stores those that the bake has been given. */
  hasIndexes?: true;
  /**
   * `baked` holds only the scene that was picked, if one was. `whole` always holds them all. The files will lie in
   * `folder`.
   */
  write(baked: BakedProject, fileName: string, whole: Project, folder: string): ExportResult;
}

const standalone = (baked: BakedProject, whole: Project) => ({
  ...baked,
  project: withOtherScenesSpelled(baked.project, whole),
});

const writeTiledMaps: ExportFormat['write'] = (baked, fileName, whole, folder) =>
  writeTiled(standalone(baked, whole), fileName, folder);

export const EXPORT_FORMATS: readonly ExportFormat[] = [
  {
    title: 'Polku pack',
    extension: '.pack',
    purpose: 'The whole level and its navmeshes, for the Polku runtime.',
    hasIndexes: true,
    write: (baked, path, whole) => ({ files: [{ path, bytes: writePack(standalone(baked, whole)) }], warnings: [] }),
  },
  {
    title: 'Tiled map (XML)',
    extension: '.tmx',
    purpose: 'Layers, tilesets and objects, to open in Tiled or any TMX loader.',
    write: writeTiledMaps,
  },
  {
    title: 'Tiled map (JSON)',
    extension: '.tmj',
    purpose: 'The same map in the JSON form of Tiled.',
    write: writeTiledMaps,
  },
  {
    title: 'Meshes and collision (JSON)',
    extension: '.json',
    purpose: 'Meshes, regions, links and collision outlines, for any engine.',
    write: writeNavigationJson,
  },
  {
    title: 'Godot 4 NavigationPolygon',
    extension: '.tres',
    purpose: 'A resource for each agent type and a script, to put on a NavigationRegion2D.',
    write: writeGodot,
  },
  {
    title: 'Report picture (SVG)',
    extension: '.svg',
    purpose: 'The mesh, route checks and problems, for a build report.',
    write: writeSvgReport,
  },
  {
    title: 'TypeScript types',
    extension: '.d.ts',
    purpose: 'The object types and enums, to type the values that a game reads from the pack.',
    write: (_, path, whole) => writeDeclarations(whole, path),
  },
];

/** Throws for an extension that no format has, so a caller can ask before it spends time on a bake. */
export function exportFormatOf(fileName: string): ExportFormat {
  const format = EXPORT_FORMATS.find(({ extension }) => fileName.toLowerCase().endsWith(extension));
  if (format) return format;
  const known = EXPORT_FORMATS.map(({ title, extension }) => `${extension} (${title})`);
  throw new InputError(`${fileName}: The extension picks the format, and must be one of ${known.join(', ')}.`);
}

/**
 * The files of an export, with paths relative to the folder that `fileName` lies in. Nothing is written.
 * Teleports find their targets among `allScenes`, which need not all be baked.
 */
export function exportFiles(baked: BakedProject, fileName: string, allScenes = baked.project.scenes): ExportResult {
  const whole = { ...baked.project, scenes: allScenes };
  const { files, warnings } = exportFormatOf(fileName).write(baked, fileNameOf(fileName), whole, folderOf(fileName));
  return { files, warnings: [...missingFileWarnings(baked), ...emptyMeshWarnings(baked), ...warnings] };
}
