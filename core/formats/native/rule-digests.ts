// Tells whether a rule layer was drawn by today's rules, without drawing it.

import { ruleInputOf } from '../../scene/auto-tiles/rule-input.ts';
import { ruleLayersOf } from '../../scene/auto-tiles/rule-layers.ts';
import type { TileRule } from '../../scene/auto-tiles/tile-rules.ts';
import { changeLayer } from '../../scene/edits/layers.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { digestOfData } from '../sources/digests.ts';

/** Many scenes share each rule. */
const ruleDigests = new WeakMap<TileRule, string>();

function ruleDigest(rule: TileRule): string {
  const digest = ruleDigests.get(rule) ?? digestOfData(rule);
  ruleDigests.set(rule, digest);
  return digest;
}

/** By layer id. Each covers all that the layer's tiles depend on, besides painted cells. */
export function ruleDigestsOf(project: Project, scene: Scene): Record<number, string> {
  const digests: Record<number, string> = {};
  for (const { id, autoTiles } of project.tileRuleSets ? ruleLayersOf(scene.layers) : []) {
    const setup = ruleInputOf(project, scene, autoTiles)?.setup;
    if (setup) digests[id] = digestOfData({ ...setup, rules: setup.rules.map(ruleDigest) });
  }
  return digests;
}

/** A layer with no saved digest is taken to be right. */
export function withOtherRulesMarked(
  scene: Scene,
  saved: Record<number, string>,
  current: Record<number, string>,
): Scene {
  return ruleLayersOf(scene.layers)
    .filter(({ id }) => saved[id] && current[id] && saved[id] !== current[id])
    .reduce(
      (marked, layer) =>
        changeLayer(marked, layer.id, () => ({ ...layer, autoTiles: { ...layer.autoTiles, stale: true } })),
      scene,
    );
}
