// Git merges one file at a time, so a scene may meet rules and types that changed on another branch. Its file therefore
// notes the ones that it was saved with. The open project holds no such notes, since its scenes are always up to date.

import type { TypeBase } from '../../scene/object-types/objects.ts';
import { basesUsedIn, rebaseObjects } from '../../scene/object-types/type-bases.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { ruleDigestsOf, withOtherRulesMarked } from './rule-digests.ts';

export interface SceneFile extends Scene {
  /** By the id of each rule layer, a digest of the rules that drew it. */
  ruleDigests?: Record<number, string>;
  /** What the scene's objects last took from their types. */
  typeBases?: TypeBase[];
}

/** Reading an unchanged file again must give the very same scene, or the editor would compare the two cell by cell. */
const scenes = new WeakMap<SceneFile, Scene>();

export function sceneIn(file: SceneFile): Scene {
  const { ruleDigests: _digests, typeBases: _bases, ...rest } = file;
  const scene = scenes.get(file) ?? rest;
  scenes.set(file, scene);
  return scene;
}

export function sceneFile(scene: Scene, digests: Record<number, string>, bases: readonly TypeBase[]): SceneFile {
  const used = basesUsedIn(scene, bases).sort((a, b) => a.id - b.id);
  return {
    ...scene,
    ...(Object.keys(digests).length > 0 && { ruleDigests: digests }),
    ...(used.length > 0 && { typeBases: used }),
  };
}

/** The scene with objects that follow today's types. Rule layers that other rules drew are marked as stale. */
export function caughtUp(
  project: Project,
  file: SceneFile,
  bases: readonly TypeBase[],
  warn: (warning: string) => void,
): Scene {
  const scene = rebaseObjects(sceneIn(file), file.typeBases ?? [], bases, warn);
  return file.ruleDigests ? withOtherRulesMarked(scene, file.ruleDigests, ruleDigestsOf(project, scene)) : scene;
}
