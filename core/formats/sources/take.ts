// Merges an aligned import into a project, and notes what was taken.

import { retile } from '../../scene/auto-tiles/retile.ts';
import { freeName } from '../../scene/edits/names.ts';
import { withTilesetsRenumbered } from '../../scene/edits/renumber.ts';
import { changeEveryScene } from '../../scene/edits/scenes.ts';
import { type MergeChange, type MergeOptions, mergeProjects, type NewId } from '../../scene/merge/merge.ts';
import { isEqual } from '../../scene/merge/plain-data.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { followReplacements } from '../../scene/references/replacements.ts';
import { mapReferences } from '../../scene/references/walk.ts';
import { mapShared, withFields } from '../../scene/sharing.ts';
import type { SourceBase, SourceRecord } from '../../scene/source-link.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import { type Aligned, withContentIds } from './align.ts';
import { compressSettings, expandTileset, settingsOf } from './bases.ts';
import type { ContentIds } from './content-ids.ts';
import type { Follower, Known } from './known.ts';
import { newTypeGiver, ownTypeGiver, withOwnObjectsFollowing } from './object-types.ts';
import { sceneBase, tilesetBase } from './record.ts';

const SOURCE_WINS_ART: MergeOptions = {
  prefer: ({ aspect }) => (aspect === 'art' ? 'theirs' : 'ours'),
  sideNames: { ours: 'Polku', theirs: 'the source' },
};

/** How much of the sources an import covers. */
export interface Coverage {
  /** Whether it gives the settings. An import of some maps does not. */
  hasSettings: boolean;
  /** For a scene or tileset that the import lacks: whether its source has really dropped it. */
  isSceneGone(scene: Known): boolean;
  areTilesetsGone: boolean;
}

interface List<T> {
  ours: T[];
  fresh: T[];
  /** For each of `fresh`. */
  bases: SourceBase[];
  known: readonly Known[];
  expand(known: Known): T | undefined;
  isGone(known: Known): boolean;
}

/** The base and the source's version of a list. All that is not to change is ours in both, in our order. */
function versionsOf<T extends Scene | Tileset>({ ours, fresh, bases, known, expand, isGone }: List<T>) {
  const own = new Map(ours.map((element) => [element.id, element]));
  const [base, theirs] = [new Map(own), new Map(own)];
  const knownById = new Map(known.map((each) => [each.id, each]));
  // Links are set after the merge.
  const asOurs = (element: T, id: number) => withFields<Scene | Tileset>(element, { id, source: own.get(id)?.source });
  const put = (list: Map<number, T>, id: number, element: T | undefined) =>
    // Only the id and the link have changed, so it is still a T.
    element ? list.set(id, asOurs(element, id) as T) : list.delete(id);
  fresh.forEach((element, index) => {
    const { id } = element;
    const before = knownById.get(id);
    const isUnchanged = before?.content === bases[index].content;
    if (isUnchanged && own.has(id)) return;
    put(base, id, isUnchanged ? element : before && expand(before));
    // With no base, the merge would take an element that was renamed in Polku for a different one.
    put(theirs, id, base.has(id) ? element : { ...element, name: own.get(id)?.name ?? element.name });
  });
  const read = new Set(fresh.map(({ id }) => id));
  for (const before of known) {
    const element = !read.has(before.id) && own.has(before.id) && isGone(before) && expand(before);
    if (element && put(base, before.id, element)) theirs.delete(before.id);
  }
  return { base: [...base.values()], theirs: [...theirs.values()] };
}

/** Games find a scene by its name, so one that is new or renamed in the source must not get another's. */
function withFreeNames({ base, theirs }: { base: Scene[]; theirs: Scene[] }, ours: readonly Scene[]) {
  const names = new Map([...ours, ...base].map(({ id, name }) => [id, name]));
  const all = [...theirs];
  theirs.forEach((scene, index) => {
    if (names.get(scene.id) !== scene.name)
      all[index] = withFields(scene, { name: freeName(all.toSpliced(index, 1), scene.name) });
  });
  return { base, theirs: all };
}

/** The import under the ids that the merge has given to what it kept beside the project's own. */
function withNewIds(aligned: Aligned, newIds: readonly NewId[]): Aligned {
  const idsOf = (kind: string, scene?: number) =>
    new Map(newIds.filter((id) => id.kind === kind && id.scene === scene).map(({ oldId, newId }) => [oldId, newId]));
  const moves = new Map<number, ContentIds>();
  const contents = new Map<number, ContentIds>();
  const followed = (first: Map<number, number>, then: Map<number, number>) =>
    new Map([...first].map(([from, to]) => [from, then.get(to) ?? to]));
  for (const [scene, ids] of aligned.contents) {
    const [layers, objects] = [idsOf('layer', scene), idsOf('object', scene)];
    moves.set(scene, { layers, objects });
    contents.set(scene, { layers: followed(ids.layers, layers), objects: followed(ids.objects, objects) });
  }
  const project = withTilesetsRenumbered(withContentIds(aligned.project, moves), idsOf('tileset'));
  return { ...aligned, project, contents };
}

function basesOf({ project, contents }: Aligned) {
  return {
    scenes: project.scenes.map((scene) => sceneBase(scene, contents.get(scene.id))),
    tilesets: project.tilesets.map(tilesetBase),
  };
}

/** The new bases, and the old ones that still count. */
function nextBases(fresh: SourceBase[], old: SourceBase[], isGone: (base: Known) => boolean): SourceBase[] {
  const byId = new Map(fresh.map((base) => [base.id, base]));
  const kept = old.flatMap((base) => {
    const next = byId.get(base.id);
    byId.delete(base.id);
    if (next) return isEqual(base, next) ? base : next;
    return isGone(base) ? [] : base;
  });
  return [...kept, ...byId.values()];
}

/** What stays although its source has gone is the project's own from then on. */
function withLinks<T extends Scene | Tileset>(elements: T[], bases: SourceBase[], old: SourceBase[]): T[] {
  const links = new Map(bases.map(({ id, path, part }) => [id, part === undefined ? { path } : { path, part }]));
  const wasLinked = new Set(old.map(({ id }) => id));
  return mapShared(elements, (element) => {
    const source = links.get(element.id) ?? (wasLinked.has(element.id) ? undefined : element.source);
    const { source: former, ...unlinked } = element;
    // Only the link has changed, so it is still a T.
    return isEqual(former, source) ? element : ({ ...unlinked, ...(source && { source }) } as T);
  });
}

/** LDtk draws its own levels by its changed rules. Scenes that were made or painted in Polku must follow too. */
function withOwnScenesRetiled(merged: Project, ours: Project, source: Project): Project {
  return merged.tileRuleSets === ours.tileRuleSets ? merged : retile(merged, source, ours);
}

export interface Taken {
  project: Project;
  changes: MergeChange[];
  bases: Pick<SourceRecord, 'settings' | 'scenes' | 'tilesets'>;
}

export function take(aligned: Aligned, follower: Follower, coverage: Coverage): Taken {
  const { record } = follower;
  const withNewTypes = newTypeGiver(aligned.project, follower);
  const withOwnTypes = ownTypeGiver(follower);
  const ours = changeEveryScene(follower.project, withNewTypes);
  const { hasSettings, isSceneGone, areTilesetsGone } = coverage;
  const offered = basesOf(aligned);
  const sceneVersions = versionsOf({
    ...{
      ours: ours.scenes,
      fresh: aligned.project.scenes.map(withOwnTypes),
      bases: offered.scenes,
      known: follower.scenes,
    },
    expand(known) {
      const base = follower.baseOf(known);
      return base && withOwnTypes(withNewTypes(base.scene));
    },
    isGone: isSceneGone,
  });
  const scenes = withFreeNames(sceneVersions, ours.scenes);
  const tilesets = versionsOf({
    ...{ ours: ours.tilesets, fresh: aligned.project.tilesets, bases: offered.tilesets, known: follower.tilesets },
    expand: ({ content }) => expandTileset(content),
    isGone: () => areTilesetsGone,
  });
  const settings = { base: follower.settings, theirs: hasSettings ? settingsOf(aligned.project) : follower.settings };
  const [base, theirs] = (['base', 'theirs'] as const).map((side) => {
    const project = withFields(ours, { ...settings[side], scenes: scenes[side], tilesets: tilesets[side] });
    // The source still uses an area type that has been replaced in Polku.
    return ours.replacements ? mapReferences(project, followReplacements(ours)) : project;
  });
  const { project: merged, changes, newIds } = mergeProjects(base, ours, theirs, SOURCE_WINS_ART);
  const project = withOwnScenesRetiled(merged, ours, aligned.project);

  const taken = newIds.length ? basesOf(withNewIds(aligned, newIds)) : offered;
  const bases = {
    settings: compressSettings(settings.theirs),
    scenes: nextBases(taken.scenes, record.scenes, isSceneGone),
    tilesets: nextBases(taken.tilesets, record.tilesets, () => areTilesetsGone),
  };
  const followed = withOwnObjectsFollowing(ours, project);
  const linked = withFields(followed, {
    scenes: withLinks(followed.scenes, bases.scenes, record.scenes),
    tilesets: withLinks(project.tilesets, bases.tilesets, record.tilesets),
  });
  return { project: linked, changes, bases };
}
