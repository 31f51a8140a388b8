// Which layer a tool works on, so that nobody has to pick or add one before drawing.

import { ConventionReader } from '../../../core/formats/tiled/conventions.ts';
import { layerTreatment } from '../../../core/formats/tiled/role-names.ts';
import { addValueLayer } from '../../../core/scene/auto-tiles/edits.ts';
import { ruleLayerAround } from '../../../core/scene/auto-tiles/rule-layers.ts';
import { newObjectLayer, newTileLayer } from '../../../core/scene/defaults.ts';
import { addLayer, findLayer, freeLayerName, newLayerId } from '../../../core/scene/edits/layers.ts';
import {
  flattenLayers,
  isEditable,
  type ObjectLayer,
  type PlacedLayer,
  type TileLayer,
} from '../../../core/scene/layers.ts';
import type { Role } from '../../../core/scene/objects.ts';
import {
  chooseLayer,
  currentLayer,
  currentProject,
  currentScene,
  currentTileset,
  type EditorStores,
  editScene,
  layersByPreference,
} from '../view/current.ts';

/** The roles of the objects to be placed. The default is no role. */
type Roles = readonly Role['kind'][];
type Kind = 'tiles' | 'objects';
export type Target<K extends Kind> = PlacedLayer<{ tiles: TileLayer; objects: ObjectLayer }[K]>;

function valueSetInHand(editor: EditorStores) {
  const tileset = currentTileset(editor);
  return tileset?.values && tileset;
}

/** In Tiled and in games, a layer name such as "Collisions" makes all its objects solid, or areas. */
function suits({ layer }: PlacedLayer, roles: Roles = ['none']): boolean {
  if (layer.kind !== 'objects') return true;
  const { treatAs } = layerTreatment(layer, new ConventionReader(layer.properties, () => {}));
  return treatAs === 'nothing' || roles.every((role) => role === (treatAs === 'solid' ? 'collider' : 'area'));
}

function suitableLayers<K extends Kind>(editor: EditorStores, kind: K, roles?: Roles): Target<K>[] {
  // Values go only on their own layers, and other tiles only on the rest.
  const valueSet = valueSetInHand(editor)?.id;
  const takesTiles = ({ layer }: PlacedLayer) => layer.kind !== 'tiles' || layer.values === valueSet;
  return layersByPreference(editor).filter(
    (placed): placed is Target<K> =>
      placed.layer.kind === kind && !ruleLayerAround(placed) && takesTiles(placed) && suits(placed, roles),
  );
}

/**
 * The highlighted layer, or else the one that was chosen last, or else the topmost that can be edited. One that the
 * user means is given even when it is locked or hidden, so that the edit is refused and does not land on another.
 */
export function targetLayer<K extends Kind>(editor: EditorStores, kind: K, roles?: Roles): Target<K> | undefined {
  const highlighted = currentLayer(editor);
  const refusing = highlighted && !isEditable(highlighted) ? flattenLayers([highlighted.layer]) : [];
  const { layerIds } = editor.view.getState();
  const layers = suitableLayers(editor, kind, roles);
  return (
    layers.find((placed) => refusing.some(({ layer }) => layer === placed.layer)) ??
    layers.find((placed) => layerIds.includes(placed.layer.id) || isEditable(placed))
  );
}

/** Rules would draw over a tile that was placed on their layer. */
function refusesTiles(editor: EditorStores): boolean {
  const layer = currentLayer(editor)?.layer;
  if (!layer?.autoTiles || valueSetInHand(editor)) return false;
  const source = findLayer(currentScene(editor), layer.autoTiles.source)?.layer;
  editor.notices.show('warning', `The layer "${layer.name}" is drawn by rules`, [
    ...(source ? [`To change it, paint values on "${source.name}".`] : []),
    'To place tiles by hand, choose another layer, or make this one plain in the Layer menu.',
  ]);
  return true;
}

/** Whether the layer to be drawn on is locked, hidden or drawn by rules. If it is, the user is told. */
export function refusesEdits(editor: EditorStores, kind: Kind, roles?: Roles): boolean {
  if (kind === 'tiles' && refusesTiles(editor)) return true;
  const target = targetLayer(editor, kind, roles);
  if (!target || isEditable(target)) return false;
  const [state, remedy] = target.locked ? ['locked', 'Unlock'] : ['hidden', 'Show'];
  editor.notices.show('warning', `The layer "${target.layer.name}" is ${state}`, [`${remedy} it, or choose another.`]);
  return true;
}

/** Chooses the layer to draw on, adding one called `name` if there is none. Call it inside the gesture. */
export function claimLayer<K extends Kind>(editor: EditorStores, kind: K, name: string, roles?: Roles): Target<K> {
  const target = targetLayer(editor, kind, roles);
  if (target) {
    chooseLayer(editor, target.layer.id);
    return target;
  }
  const scene = currentScene(editor);
  const valueSet = kind === 'tiles' && valueSetInHand(editor);
  const free = freeLayerName(scene, valueSet ? valueSet.name : name);
  const layer = (kind === 'tiles' ? newTileLayer : newObjectLayer)(newLayerId(scene), free);
  if (suitableLayers(editor, kind, roles).length)
    editor.notices.show('warning', `Added the layer "${layer.name}"`, ['The others of its kind are locked or hidden.']);
  editScene(editor, 'Add layer', (each) =>
    valueSet ? addValueLayer(each, valueSet, currentProject(editor).tileRuleSets) : addLayer(each, layer),
  );
  return claimLayer(editor, kind, name, roles);
}
