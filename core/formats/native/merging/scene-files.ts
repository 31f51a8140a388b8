// The merge of a scene's file. What it notes of rules and types is no work of the designer's, and never conflicts.
import { ruleLayersOf } from '../../../scene/auto-tiles/rule-layers.ts';
import { latest } from '../../../scene/merge/bookkeeping.ts';
import { type MergeOptions, type MergeReport, mergeScenes } from '../../../scene/merge/merge.ts';
import { mapVersions } from '../../../scene/merge/plain-data.ts';
import { isDrawnAlike } from '../../../scene/merge/rule-layers.ts';
import { withTypesFollowed } from '../../../scene/merge/typed-objects.ts';
import type { Versions } from '../../../scene/merge/types.ts';
import type { TypeBase } from '../../../scene/object-types/objects.ts';
import type { Scene } from '../../../scene/project.ts';
import { toStored } from '../convert.ts';
import { checkSceneAlone, enforceSceneCounts } from '../integrity.ts';
import { type SceneFile, sceneFile, sceneIn } from '../scene-file.ts';
import { sceneFileSchema } from '../schema/scene.ts';

/** Each layer has the digest of the side whose tiles it has. If it has those of neither, it is stale anyway. */
function mergeDigests(merged: Scene, files: Versions<SceneFile>): Record<number, string> {
  const digests: Record<number, string> = {};
  for (const { id } of ruleLayersOf(merged.layers)) {
    const noted = mapVersions(files, ({ ruleDigests }) => ruleDigests?.[id]);
    const [isOurs, isTheirs] = [files.ours, files.theirs].map((side) => isDrawnAlike(merged, side, id));
    const digest = isOurs === isTheirs ? latest(noted) : noted[isOurs ? 'ours' : 'theirs'];
    if (digest) digests[id] = digest;
  }
  return digests;
}

function mergeTypeBases(bases: Versions<TypeBase[]>): TypeBase[] {
  return [...new Set([...bases.ours, ...bases.theirs].map(({ id }) => id))].flatMap((id) => {
    const versions = mapVersions(bases, (list) => list.find((each) => each.id === id));
    return latest(versions) ?? versions.ours ?? versions.theirs ?? [];
  });
}

export function mergeSceneFiles(
  base: SceneFile | undefined,
  ours: SceneFile,
  theirs: SceneFile,
  options: MergeOptions,
): MergeReport & { stored: unknown } {
  const files = { base, ours, theirs };
  const scenes = mapVersions(files, sceneIn);
  const { scene: merged, ...report } = mergeScenes(scenes.base ?? null, scenes.ours, scenes.theirs, options);
  const bases = mapVersions(files, ({ typeBases = [] }) => typeBases);
  const wanted = mergeTypeBases(bases);
  const scene = withTypesFollowed(merged, scenes, bases, wanted, (message) =>
    report.changes.push({ kind: 'conflict', message, place: { scene: merged.id } }),
  );
  enforceSceneCounts(scene);
  checkSceneAlone(scene);
  const file = sceneFile(scene, mergeDigests(scene, files), wanted);
  return { stored: toStored(sceneFileSchema(), file), ...report };
}
