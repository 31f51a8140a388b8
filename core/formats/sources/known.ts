// Which of a project's scenes and tilesets follow a source.
import { newProject } from '../../scene/defaults.ts';
import type { Project, Scene } from '../../scene/project.ts';
import type { SourceBase } from '../../scene/source-link.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import { intGridLayerOf } from '../ldtk/swatch-places.ts';
import { expandScene, expandSettings, expandTileset, type SceneBase, type Settings, settingsOf } from './bases.ts';
import { NO_RECORD } from './record.ts';

/** With no `content` it has no base, and with no `path` only its name tells where it came from. */
export type Known = Pick<SourceBase, 'id' | 'name'> & Partial<SourceBase>;

/** One computer's disk stores an accent with its letter, and another's apart. It is still the same file. */
export const linkKey = ({ path, part }: Partial<SourceBase>) => path && JSON.stringify([path.normalize(), part]);

function knownOf(elements: readonly (Scene | Tileset)[], bases: readonly SourceBase[], isUnlinked: boolean): Known[] {
  const byId = new Map(elements.map((element) => [element.id, element]));
  // A merge in git may have given a base's id to another element.
  const valid = bases.filter(
    (base) => !byId.has(base.id) || linkKey(byId.get(base.id)?.source ?? {}) === linkKey(base),
  );
  const based = new Set(valid.map(({ id }) => id));
  const others = elements.filter(({ id, source }) => !based.has(id) && (source || isUnlinked));
  return [...valid, ...others.map(({ id, name, source }) => ({ id, name, ...source }))];
}

/** A project, seen from its sources. */
export class Follower {
  readonly record;
  /** The first release noted only the project's source, and nothing about each scene, tileset or image. */
  readonly isUnlinked: boolean;
  readonly scenes: Known[];
  readonly tilesets: Known[];
  /** As the sources last gave them. With no record, those that every project and every import starts with. */
  readonly settings: Settings;
  private readonly expanded = new Map<Known, SceneBase | undefined>();

  constructor(readonly project: Project) {
    this.record = project.source?.record ?? NO_RECORD;
    this.isUnlinked = project.source !== undefined && !project.source.record;
    this.scenes = knownOf(project.scenes, this.record.scenes, this.isUnlinked);
    this.tilesets = knownOf(project.tilesets, this.record.tilesets, this.isUnlinked);
    this.settings = expandSettings(this.record.settings) ?? settingsOf(newProject(''));
  }

  /** Those that came from LDtk, with the values that were deleted here since. */
  valueSets(): Tileset[] {
    return this.tilesets.flatMap(({ id, content }) => {
      const own = this.project.tilesets.find((tileset) => tileset.id === id);
      if (!own || intGridLayerOf(own) === undefined) return [];
      const base = expandTileset(content);
      return { ...own, tiles: { ...own.tiles, ...base?.tiles }, values: { ...own.values, ...base?.values } };
    });
  }

  baseOf(scene: Known): SceneBase | undefined {
    if (!this.expanded.has(scene)) this.expanded.set(scene, expandScene(scene.content));
    return this.expanded.get(scene);
  }
}
