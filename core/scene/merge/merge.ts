// The three-way merge of documents. Sources, changes on disk and git all use it.
import { followIds } from '../edits/renumber.ts';
import { flattenLayers, placedObjects } from '../layers.ts';
import { enforceLimit } from '../limits.ts';
import type { Project, Scene } from '../project.ts';
import { mapScene } from '../references/walk.ts';
import { followInScene, followObjects, separateClashes, separateInScene } from './clashes.ts';
import { Cursor } from './cursor.ts';
import { isEqual } from './plain-data.ts';
import { withAllThatIsUsed } from './still-used.ts';
import { atScene } from './subjects.ts';
import type { MergeOptions, MergeReport } from './types.ts';
import { mergeValue } from './values.ts';

export { isEqual, sharedWith } from './plain-data.ts';
export type { Aspect, Conflict, MergeChange, MergeOptions, MergePlace, MergeReport, NewId, Side } from './types.ts';

/** Two scenes that are each within the limits may pass them together. */
function enforceLimits({ layers }: Scene): void {
  enforceLimit('layers', flattenLayers(layers).length);
  enforceLimit('objects', placedObjects(layers).length);
}

/**
 * Brings the changes that `theirs` made to `base` into `ours`. With no base, all that either side has counts as added.
 * If one side is unchanged, the result is the other side itself. Throws an InputError for a result past a limit.
 */
export function mergeProjects(
  base: Project | null,
  ours: Project,
  theirs: Project,
  options: MergeOptions = {},
): MergeReport & { project: Project } {
  const at = new Cursor(options);
  if (isEqual(base, theirs)) return { project: ours, ...at.report };
  const given = { base: base ?? undefined, ours, theirs };
  if (isEqual(base, ours)) {
    mergeValue(given, at);
    return { project: theirs, ...at.report };
  }
  const projects = { ...given, theirs: separateClashes(given, at) };
  // A merge of two projects is a project.
  const project = withAllThatIsUsed(mergeValue(projects, at) as Project, projects, at);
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
  const at = new Cursor(options);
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
  their = separateInScene({ base: common, ours, theirs: their }, at);
  const visitor = followObjects(at);
  if (visitor) their = followInScene(their, ours, visitor);
  // A merge of two scenes is a scene.
  const scene = mergeValue({ base: common, ours, theirs: their }, atScene(at, ours)) as Scene;
  enforceLimits(scene);
  return { scene, ...at.report };
}
