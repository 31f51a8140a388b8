// The tiles of a rule layer follow from its values and rules, so they are not merged: one side's are taken, and redrawn.
import { isRuleLayer, outputOf, type RuleLayer, ruleLayersOf } from '../auto-tiles/rule-layers.ts';
import { changeLayer, findLayer } from '../edits/layers.ts';
import type { GroupLayer, Layer, TileLayer } from '../layers.ts';
import type { Project, Scene } from '../project.ts';
import { withFields } from '../sharing.ts';
import { inEachScene } from './each-scene.ts';
import { isConflict, isEqual, mapVersions } from './plain-data.ts';
import type { Versions } from './types.ts';

type Drawable = TileLayer | GroupLayer;

const isDrawable = (layer?: Layer): layer is Drawable => layer?.kind === 'tiles' || layer?.kind === 'group';
const hasSameOutput = (a: Drawable, b: Drawable) => isEqual(outputOf(a), outputOf(b));

/** The layer with another's tiles, and so with its kind. */
function withOutputOf(layer: Drawable, donor: Drawable): Drawable {
  if (layer.kind === 'tiles' && donor.kind === 'tiles') return { ...layer, cells: donor.cells };
  if (layer.kind === 'group' && donor.kind === 'group') return { ...layer, layers: donor.layers };
  const { id, name, visible, locked, opacity, offset, tint, properties, foreign, autoTiles } = layer;
  return withFields(donor, { id, name, visible, locked, opacity, offset, tint, properties, foreign, autoTiles });
}

function settle({ base, ours, theirs }: Versions<Drawable>): Versions<Drawable> {
  const plain = [ours, theirs].find((layer) => !isRuleLayer(layer));
  if (plain) {
    // Tiles that one side has placed by hand keep the layer plain, since rules would draw over them.
    const isHandMade = !hasSameOutput(plain, base ?? (plain === ours ? theirs : ours));
    return mapVersions({ base, ours, theirs }, (layer) =>
      isHandMade ? withFields(layer, { autoTiles: undefined }) : layer,
    );
  }
  if (!base) return { base, ours, theirs };
  const donor = hasSameOutput(base, theirs) ? ours : theirs;
  if (donor.kind !== base.kind) return mapVersions({ base, ours, theirs }, (layer) => withOutputOf(layer, donor));
  return donor === ours ? { base, ours, theirs } : { base, ours: withOutputOf(ours, base), theirs };
}

/** The versions of a scene, such that no two sides have changed the tiles of one rule layer. */
export function withOneOutput(given: Versions<Scene>): Versions<Scene> {
  const ids = new Set([given.ours, given.theirs].flatMap(({ layers }) => ruleLayersOf(layers).map(({ id }) => id)));
  return [...ids].reduce((scenes, id) => {
    const { base, ours, theirs } = mapVersions(scenes, (scene) => findLayer(scene, id)?.layer);
    if (!isDrawable(ours) || !isDrawable(theirs) || !isConflict({ base, ours, theirs })) return scenes;
    const layers = settle({ base: isDrawable(base) ? base : undefined, ours, theirs });
    const put = (scene: Scene, layer?: Layer) => (layer ? changeLayer(scene, id, () => layer) : scene);
    return {
      base: scenes.base && put(scenes.base, layers.base),
      ours: put(scenes.ours, layers.ours),
      theirs: put(scenes.theirs, layers.theirs),
    };
  }, given);
}

export function withOneOutputEverywhere(projects: Versions<Project>): Versions<Project> {
  return projects.ours.tileRuleSets || projects.theirs.tileRuleSets ? inEachScene(projects, withOneOutput) : projects;
}

/** All that the scene holds of a rule layer's cause and effect. */
function stateOf(scene: Scene, id: number): unknown {
  const layer = findLayer(scene, id)?.layer;
  if (!layer || !isRuleLayer(layer)) return undefined;
  const read = [layer.autoTiles.source, layer.autoTiles.mask].map((each) => findLayer(scene, each ?? -1)?.layer);
  return [layer.autoTiles, scene.bounds, ...[layer, ...read].filter(isDrawable).map(outputOf)];
}

export const isDrawnAlike = (a: Scene, b: Scene, layerId: number) => isEqual(stateOf(a, layerId), stateOf(b, layerId));

/** A scene's file is merged without the project's rules, so a layer that both sides have affected is only marked. */
export function withStaleMarked(merged: Scene, scenes: Versions<Scene>): Scene {
  const isStale = ({ id }: RuleLayer) => {
    const states = mapVersions(scenes, (scene) => stateOf(scene, id));
    return isConflict(states) || ![states.ours, states.theirs].some((state) => isEqual(state, stateOf(merged, id)));
  };
  return ruleLayersOf(merged.layers)
    .filter(isStale)
    .reduce(
      (scene, layer) =>
        changeLayer(scene, layer.id, () => ({ ...layer, autoTiles: { ...layer.autoTiles, stale: true } })),
      merged,
    );
}
