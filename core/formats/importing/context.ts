import { InputError } from '../../errors.ts';
import { withAreaType } from '../../scene/area-types.ts';
import { newProject } from '../../scene/defaults.ts';
import { nextSmallId } from '../../scene/ids.ts';
import type { ImportRule, Project } from '../../scene/project.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import type { FileSource } from '../files.ts';
import { foldName } from '../paths.ts';
import { ImageCollector } from './images.ts';
import { RuleSet } from './rules/rule-set.ts';

/** The file being imported. */
export interface MapFile {
  path: string;
  text: string;
}

/** What a reader gives. Area types, surfaces and agent types come from the context's project. */
export type MapContent = Pick<Project, 'tilesets' | 'scenes'> &
  Partial<Pick<Project, 'tileRuleSets' | 'properties' | 'foreign' | 'objectTypes' | 'enums'>>;

/** Reads the files of one format for one import. Its InputErrors give the place and the cause, but not the file. */
export interface MapReader {
  read(file: MapFile): void;
  /** Each content has tileset ids of its own. */
  finish(): MapContent[];
}

/** Far more than a game tells apart. A map with more has its names from a fault, and would be slow to read. */
const MOST_AREA_TYPES = 256;

/** What every reader works with during one import. */
export class ImportContext {
  readonly files: FileSource;
  readonly images: ImageCollector;
  readonly rules: RuleSet;
  /** Each once, in the order met. */
  readonly warnings = new Set<string>();
  /** A new project, with the area types that the map has asked for so far. */
  project: Project;
  /** Tells which maps to read. An update leaves out those that have not changed. */
  isWanted: (path: string) => boolean = () => true;
  /** In an update, the project's tilesets that no reader has claimed yet. */
  earlierTilesets: Tileset[] = [];
  /** Whether a map that cannot be read is a warning, as it is in a folder of many. */
  skipsFaults = false;
  /** Every map that was met, read or not. */
  readonly maps = new Set<string>();

  constructor(files: FileSource, projectName: string, rules: readonly ImportRule[]) {
    this.files = files;
    this.images = new ImageCollector(files, this.warn);
    this.rules = new RuleSet(rules, this);
    this.project = newProject(projectName);
  }

  readonly warn = (warning: string): void => {
    this.warnings.add(warning);
  };

  /** Whether to read this map now. It is false when the map is met again, as it may be through a world. */
  claim(path: string): boolean {
    const isFirst = !this.maps.has(path);
    this.maps.add(path);
    return isFirst && this.isWanted(path);
  }

  attempt(read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!this.skipsFaults || !(error instanceof InputError)) throw error;
      this.warn(`A map was left out. ${error.message}`);
    }
  }

  /** The id of the area type with this name in any letter case, which is made if there is none. */
  areaId(name: string): number {
    const wanted = foldName(name.trim());
    const known = this.project.areaTypes.find((areaType) => foldName(areaType.name) === wanted);
    if (known) return known.id;
    if (this.project.areaTypes.length >= MOST_AREA_TYPES) {
      throw new InputError(`The area type "${name}" is past the limit of ${MOST_AREA_TYPES} in an imported map.`);
    }
    const id = nextSmallId(this.project.areaTypes);
    this.project = withAreaType(this.project, id, name.trim());
    return id;
  }
}
