import { newProject } from '../../../scene/defaults.ts';
import type { Project, ProjectBundle, Scene } from '../../../scene/project.ts';
import type { Annotated } from '../../../scene/properties.ts';
import type { ImageRef, Tileset } from '../../../scene/tilesets.ts';
import type { OutputFile } from '../../files.ts';
import { extensionOf, fileNamer, folderOf, joinPath, relativePath, stemOf } from '../../paths.ts';
import { type JsonRecord, recordOf } from '../../syntax/record.ts';
import { type Convention, takenProperties } from '../conventions.ts';
import { missingSource } from '../foreign.ts';

const USUAL_COSTS = new Map(newProject('').areaTypes.map(({ name, cost }) => [name, cost]));

/** What the maps and tilesets of one export share. */
export class ExportJob {
  readonly project: Project;
  readonly warnings = new Set<string>();
  /** Images and tilesets have a folder of their own, so that an export beside the source overwrites none of its. */
  readonly folder: string;
  readonly sideFiles: OutputFile[] = [];
  /** The path of the Tiled project that has the classes and enums, if there are any. */
  typeFile: string | null = null;
  private readonly images: ReadonlyMap<string, Uint8Array>;
  private readonly imagePaths = new Map<string, string>();
  private readonly nameFile = fileNamer();

  constructor(
    { project, images }: Omit<ProjectBundle, 'warnings'>,
    folder: string,
    /** Where the maps will lie. */
    private readonly mapFolder: string,
  ) {
    this.project = project;
    this.images = images;
    this.folder = folder;
  }

  readonly warn = (warning: string): void => {
    this.warnings.add(warning);
  };

  /** Gives the path of the new file. With no bytes, the path is only reserved. */
  addSideFile(name: string, extension: string, bytes: Uint8Array | undefined): string {
    const path = `${this.folder}/${this.nameFile(name, extension.replace(/[^-.\w]/g, ''))}`;
    if (bytes) this.sideFiles.push({ path, bytes });
    return path;
  }

  /** The way to an image from a file in `fromFolder`. The image joins the export. */
  imagePath(image: ImageRef, fromFolder: string): string {
    const bytes = this.images.get(image.path);
    const path =
      this.imagePaths.get(image.path) ?? this.addSideFile(stemOf(image.path), extensionOf(image.path), bytes);
    this.imagePaths.set(image.path, path);
    if (!bytes) this.warn(`The image "${image.path}" is missing. The export expects it at "${path}".`);
    return relativePath(fromFolder, path);
  }

  /** The fields that refer to an image from a file in `fromFolder`. */
  imageFields(image: ImageRef | null | undefined, fromFolder: string): JsonRecord {
    if (!image) return {};
    return recordOf({
      image: this.imagePath(image, fromFolder),
      imagewidth: Math.round(image.width) || undefined,
      imageheight: Math.round(image.height) || undefined,
      transparentcolor: image.transparentColor,
    });
  }

  /** The way from the exported maps to a tileset's file that was missing at import, in case it comes back. */
  missingTilesetPath(tileset: Tileset): string | undefined {
    const reference = missingSource(tileset);
    if (reference === undefined) return undefined;
    return tileset.source ? relativePath(this.mapFolder, tileset.source.path) : this.rebased(reference, null);
  }

  /** A reference of a scene's source map, as seen from the exported maps. A project of the first release knows only its one source. */
  rebased(reference: string, scene: Scene | null): string {
    const map = scene?.source?.path ?? this.project.source?.paths[0];
    return map === undefined ? reference : relativePath(this.mapFolder, joinPath(folderOf(map), reference));
  }

  areaName(id: number | undefined): string | null {
    return this.project.areaTypes.find((areaType) => areaType.id === id)?.name ?? null;
  }

  /** `usual` is the area type that the element has when it names none. */
  areaConventions(element: Annotated, id: number | undefined, usual?: string): Convention[] {
    const areaType = this.project.areaTypes.find((each) => each.id === id);
    const area = { name: 'area', value: areaType?.name ?? null, usual };
    // A cost counts only beside an area.
    if (!areaType || (areaType.name === usual && !takenProperties(element).length)) return [area];
    return [area, { name: 'cost', value: areaType.cost, usual: USUAL_COSTS.get(areaType.name) ?? 1 }];
  }
}
