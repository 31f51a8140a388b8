// Keeps rule layers true to their values and rules. Edits need know nothing of it: the editor calls it after each one.
import { changeLayer } from '../edits/layers.ts';
import { changeScenesAndPrefabs, scenesAndPrefabs } from '../edits/scenes.ts';
import { isEqual } from '../merge/plain-data.ts';
import type { Project, Scene } from '../project.ts';
import { withFields } from '../sharing.ts';
import { drawChanges, drawWhole } from './draw.ts';
import { type RuleInput, ruleInputOf } from './rule-input.ts';
import { isBlank, outputOf, type RuleLayer, ruleLayersOf } from './rule-layers.ts';

type Redraw = (scene: Scene, layer: RuleLayer, input: RuleInput) => RuleLayer;

function redrawScene(project: Project, scene: Scene, redraw: Redraw): Scene {
  return ruleLayersOf(scene.layers).reduce((current, layer) => {
    const input = ruleInputOf(project, current, layer.autoTiles);
    if (!input) return current;
    const fresh = { ...layer, autoTiles: withFields(layer.autoTiles, { stale: undefined }) };
    const drawn = layer.autoTiles.stale ? drawWhole(current, fresh, input) : redraw(current, layer, input);
    return drawn === layer ? current : changeLayer(current, layer.id, () => drawn);
  }, scene);
}

/** A scene as an earlier document had it. */
interface Origin {
  project: Project;
  scene: Scene;
}

function redrawSince(origins: readonly Origin[]): Redraw {
  return (scene, layer, input) => {
    for (const origin of origins) {
      const former = ruleLayersOf(origin.scene.layers).find(({ id }) => id === layer.id);
      if (!former || !isEqual(outputOf(former), outputOf(layer))) continue;
      const before = ruleInputOf(origin.project, origin.scene, former.autoTiles);
      return before && isEqual(before.setup, input.setup)
        ? drawChanges(scene, layer, input, before)
        : drawWhole(scene, layer, input);
    }
    // A copy or an import brings tiles that are already right.
    return isBlank(layer) ? drawWhole(scene, layer, input) : layer;
  };
}

/**
 * The project with its rule layers brought up to date. `earlier` are the documents that it was made from. A layer that
 * still has the tiles of one of those is redrawn only where its values have changed since, unless its rules have.
 */
export function retile(project: Project, ...earlier: Project[]): Project {
  if (!project.tileRuleSets?.length) return project;
  const sceneMaps = earlier.map((each) => new Map(scenesAndPrefabs(each).map((scene) => [scene.id, scene])));
  const hasSameRules = ({ project: { tileRuleSets, tilesets } }: Origin) =>
    tileRuleSets === project.tileRuleSets && tilesets === project.tilesets;
  return changeScenesAndPrefabs(project, (scene) => {
    const origins = earlier.flatMap((each, index) => {
      const former = sceneMaps[index].get(scene.id);
      return former ? [{ project: each, scene: former }] : [];
    });
    const isUntouched = origins.some((origin) => origin.scene === scene && hasSameRules(origin));
    return isUntouched ? scene : redrawScene(project, scene, redrawSince(origins));
  });
}

/** Draws every rule layer from nothing, as after a change to its values in the files. */
export function retileAll(project: Project): Project {
  return changeScenesAndPrefabs(project, (scene) => redrawScene(project, scene, drawWhole));
}

/** Draws only the layers that a merge has marked as stale. */
export function retileStale(project: Project): Project {
  if (!project.tileRuleSets?.length) return project;
  return changeScenesAndPrefabs(project, (scene) => redrawScene(project, scene, (_, layer) => layer));
}
