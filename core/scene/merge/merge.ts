// The three-way merge of documents. Sources, changes on disk and git all use it.

import { retile } from '../auto-tiles/retile.ts';
import { followIds } from '../edits/renumber.ts';
import { flattenLayers, placedObjects } from '../layers.ts';
import { enforceLimit } from '../limits.ts';
import { objectTypesOf } from '../object-types/object-type.ts';
import { followPrefabs } from '../prefabs/follow.ts';
import type { Project, Scene } from '../project.ts';
import { mapScene } from '../references/walk.ts';
import { followInScene, followObjects, separateClashes, separateInScene } from './clashes.ts';
import { Cursor } from './cursor.ts';
import { inEachScene } from './each-scene.ts';
import { withLeaversHeldBack } from './instances.ts';
import { isEqual } from './plain-data.ts';
import { withOneOutput, withOneOutputEverywhere, withStaleMarked } from './rule-layers.ts';
import { withAllThatIsUsed } from './still-used.ts';
import { atScene } from './subjects.ts';
import { withMovedRulesMerged, withSoundRules } from './tile-rules.ts';
import { withTypesFollowedEverywhere } from './typed-objects.ts';
import type { MergeOptions, MergeReport } from './types.ts';
import { mergeValue } from './values.ts';

export { isEqual, sharedWith } from './plain-data.ts';
export type { Aspect, Conflict, MergeChange, MergeOptions, MergePlace, MergeReport, NewId, Side } from './types.ts';

/** A file spends two levels of nesting on each group, and about this many on the rest. */
const NESTING_WITHOUT_GROUPS = 8;

/** Two scenes that are each within the limits may pass them together. */
function enforceLimits({ layers }: Scene): void {
  const [placed, objects] = [flattenLayers(layers), placedObjects(layers)];
  enforceLimit('layers', placed.length);
  enforceLimit('nesting', NESTING_WITHOUT_GROUPS + 2 * Math.max(0, ...placed.map(({ groups }) => groups.length)));
  enforceLimit('objects', objects.length);
  const vertices = objects.reduce(
    (sum, { object: { shape } }) => sum + ('points' in shape ? shape.points.length : 0),
    0,
  );
  enforceLimit('vertices', vertices);
}

function withPrefabsFollowed(project: Project, at: Cursor): Project {
  return followPrefabs(project, (warning) => at.note('conflict', warning));
}

/**
 * Brings the changes that `theirs` made to `base` into `ours`. With no base, all that either side has counts as added.
 * If one side is unchanged, the result is the other side itself. Throws an InputError for a result past a limit.
 */
export function mergeProjects<Document extends Project>(
  base: Document | null,
  ours: Document,
  theirs: Document,
  options: MergeOptions = {},
): MergeReport & { project: Document } {
  const at = Cursor.start(options).with({ objectTypes: [ours, theirs].flatMap(objectTypesOf) });
  if (isEqual(base, theirs)) return { project: ours, ...at.report };
  const given = { base: base ?? undefined, ours, theirs };
  if (isEqual(base, ours)) {
    mergeValue(given, at);
    return { project: withPrefabsFollowed(theirs, at) as Document, ...at.report };
  }
  const settled = withOneOutputEverywhere(base?.prefabs ? inEachScene(given, withLeaversHeldBack) : given);
  const projects = withMovedRulesMerged({ ...settled, theirs: separateClashes(settled, at) }, at);
  // A merge of two documents has the fields of both.
  const joined = withAllThatIsUsed(mergeValue(projects, at) as Project, projects, at);
  const merged = withTypesFollowedEverywhere(withSoundRules(joined, projects, at), projects, at);
  const project = withPrefabsFollowed(retile(merged, ours, projects.theirs), at) as Document;
  const ourScenes = new Set(ours.scenes);
  for (const scene of project.scenes) if (!ourScenes.has(scene)) enforceLimits(scene);
  return { project, ...at.report };
}

/** As `mergeProjects`. Two scenes with different ids have no common base, and become one scene with our id. */
export function mergeScenes(
  base: Scene | null,
  ours: Scene,
  theirs: Scene,
  options: MergeOptions = {},
): MergeReport & { scene: Scene } {
  const at = Cursor.start(options);
  if (isEqual(base, theirs)) return { scene: ours, ...at.report };
  if (base && isEqual(base, ours)) {
    mergeValue({ base, ours, theirs }, atScene(at, theirs));
    return { scene: theirs, ...at.report };
  }
  const common = base?.id === ours.id && base.id === theirs.id ? base : undefined;
  let their = theirs;
  if (theirs.id !== ours.id) {
    their = mapScene(theirs, followIds('scene', new Map([[theirs.id, ours.id]])), ours.id);
    at.report.newIds.push({ kind: 'scene', oldId: theirs.id, newId: ours.id });
    const message = `"${ours.name}" is a different scene on each side. It now has the layers of both.`;
    atScene(at, ours).note('conflict', message);
  }
  const given = { base: common, ours, theirs: their };
  const settled = withOneOutput(withLeaversHeldBack(given));
  their = separateInScene(settled, at);
  const visitor = followObjects(at);
  if (visitor) their = followInScene(their, ours, visitor);
  // A merge of two scenes is a scene.
  const scene = withStaleMarked(mergeValue({ ...settled, theirs: their }, atScene(at, ours)) as Scene, given);
  enforceLimits(scene);
  return { scene, ...at.report };
}
