// Which layer or object of a freshly read scene is which of the project's.
import { flattenLayers, placedObjects } from '../../scene/layers.ts';
import { contentKey, fieldOf } from '../../scene/merge/plain-data.ts';
import { spareId } from '../../scene/merge/spare-id.ts';
import type { SceneObject } from '../../scene/objects.ts';
import type { Scene } from '../../scene/project.ts';
import type { Annotated } from '../../scene/properties.ts';
import type { Named } from '../../scene/references/reference.ts';
import type { SceneBase } from './bases.ts';
import { type PairKey, pair } from './pair.ts';

/** The project's id for each id of a freshly read scene. */
export interface ContentIds {
  layers: Map<number, number>;
  objects: Map<number, number>;
}

interface Entry extends Named {
  /** What the source's editor knows it by. */
  key: string | undefined;
  /** How it looks and where it lies. */
  look: string;
}

/** The reader numbers LDtk's elements by their order, which any edit changes. LDtk's own ids last. */
function sourceKey(element: Annotated & Named, scene: Scene, sourceIds: Record<number, number>, ldtkField: string) {
  if (!scene.foreign?.ldtk) return String(sourceIds[element.id] ?? element.id);
  return fieldOf(element.foreign?.ldtk, ldtkField)?.toString();
}

function layerEntries({ scene, layerIds }: SceneBase): Entry[] {
  return flattenLayers(scene.layers).map(({ layer, groups }) => {
    const key = sourceKey(layer, scene, layerIds, 'layerDefUid');
    const look = contentKey([layer.kind, ...groups.map(({ name }) => name), layer.name]);
    return { id: layer.id, name: '', key: key && `${layer.kind} ${key}`, look };
  });
}

function objectEntries({ scene, objectIds }: SceneBase): Entry[] {
  const lookOf = ({ name, className, x, y, shape }: SceneObject) => contentKey([name, className, x, y, shape]);
  return placedObjects(scene.layers).map(({ object }) => {
    const key = sourceKey(object, scene, objectIds, 'iid');
    return { id: object.id, name: object.name, key, look: lookOf(object) };
  });
}

/** Looks count before ids, since cut and paste, or a script that writes the map, numbers objects anew. */
const KEYS: PairKey<Entry>[] = [
  ({ key, look }) => `${key} ${look}`,
  ({ look }) => look,
  ({ key, name }) => (name ? `${key} ${name}` : undefined),
  ({ key }) => key,
  ({ name }) => name || undefined,
];

function idsFor(fresh: Entry[], known: Entry[], ours: Entry[]): Map<number, number> {
  const pairs = pair(fresh, known, KEYS);
  const inUse = new Set([...known, ...ours].map(({ id }) => id));
  const taken = new Set([...inUse, ...fresh.map(({ id }) => id)]);
  const newIdOf = (entry: Entry) => (inUse.has(entry.id) ? spareId(entry, taken) : entry.id);
  return new Map(fresh.map((entry) => [entry.id, pairs.get(entry)?.id ?? newIdOf(entry)]));
}

/** With no base, the project's own scene tells which element is which. */
export function contentIds(fresh: Scene, base: SceneBase | undefined, ours: Scene | undefined): ContentIds {
  const plain = (scene: Scene): SceneBase => ({ scene, layerIds: {}, objectIds: {} });
  const idsBy = (entriesOf: (base: SceneBase) => Entry[]) => {
    if (!base && !ours) return new Map<number, number>();
    const ourEntries = ours ? entriesOf(plain(ours)) : [];
    return idsFor(entriesOf(plain(fresh)), base ? entriesOf(base) : ourEntries, ourEntries);
  };
  return { layers: idsBy(layerEntries), objects: idsBy(objectEntries) };
}
