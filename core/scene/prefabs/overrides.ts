// How an instance differs from its prefab. Nothing records that: it is found by comparing the two.
import { changeScene } from '../edits/scenes.ts';
import { idMaker } from '../ids.ts';
import { groupBy } from '../merge/plain-data.ts';
import { blocksOf } from '../pieces/cell-layers.ts';
import { objectsById, SceneDraft } from '../pieces/draft.ts';
import type { PrefabInstance } from '../pieces/instance.ts';
import { flatLayers } from '../pieces/layers.ts';
import { withInstances } from '../pieces/piece.ts';
import type { Project, Scene } from '../project.ts';
import { followPrefabs } from './follow.ts';
import { type CellOverride, layCells, liftInstances } from './instance-cells.ts';
import { intoPrefab, intoScene, layerOfMember, overriddenFields, withFieldsOf } from './instance-objects.ts';
import { instancesIn, type PlacedInstance, prefabWithId } from './instances.ts';
import { type FieldPath, withFieldOf } from './object-fields.ts';

/** Layers and objects go by their ids in the prefab. */
export type Override =
  | { kind: 'cells'; layer: number; cells: CellOverride[] }
  /** The scene's layer that held these cells has been deleted. */
  | { kind: 'layer'; layer: number }
  | { kind: 'field'; object: number; path: FieldPath }
  | { kind: 'deleted'; object: number };

const only = (placed: PlacedInstance) => (each: PlacedInstance) => (each === placed ? each.box : null);

export function overridesOf(scene: Scene, placed: PlacedInstance): Override[] {
  const { instance, base } = placed;
  const draft = new SceneDraft(scene);
  const changed = liftInstances(draft, instancesIn(scene), only(placed)).get(placed) ?? [];
  const cells = [
    ...groupBy(
      changed.sort((a, b) => a.row - b.row || a.column - b.column),
      ({ layer }) => String(layer),
    ).values(),
  ];
  const lost = blocksOf(base, instance).filter(({ source }) =>
    instance.layers.some(({ id, on }) => id === source.id && !draft.cells(on)),
  );
  const expected = intoScene(scene, instance, base);
  return [
    ...cells.map((each): Override => ({ kind: 'cells', layer: each[0].layer, cells: each })),
    ...lost.map(({ source }): Override => ({ kind: 'layer', layer: source.id })),
    ...[...objectsById(base).values()].flatMap(({ object }): Override[] => {
      const own = draft.object(instance.objects[object.id])?.object;
      if (!own) return [{ kind: 'deleted', object: object.id }];
      return overriddenFields(scene, expected(object), own).map((path) => ({ kind: 'field', object: object.id, path }));
    }),
  ];
}

function replacing(scene: Scene, changed: readonly PrefabInstance[]): Scene {
  const byId = new Map(changed.map((instance) => [instance.id, instance]));
  return withInstances(scene, scene.instances?.map((each) => byId.get(each.id) ?? each) ?? []);
}

/** Makes the instance like its prefab in these respects. */
export function resetOverrides(scene: Scene, placed: PlacedInstance, overrides = overridesOf(scene, placed)): Scene {
  if (!overrides.length) return scene;
  const { base } = placed;
  const draft = new SceneDraft(scene);
  const resets = (kind: 'cells' | 'layer', id: number) =>
    overrides.some((each) => each.kind === kind && each.layer === id);
  const [instance, ...above] = [...liftInstances(draft, instancesIn(scene), only(placed))].map(([each, cells]) => {
    if (each !== placed) return layCells(draft, each.instance, each.base, cells);
    const layers = each.instance.layers.filter(({ id }) => !resets('layer', id));
    return layCells(
      draft,
      { ...each.instance, layers },
      base,
      cells.filter(({ layer }) => !resets('cells', layer)),
    );
  });
  const expected = intoScene(scene, instance, base);
  for (const override of overrides) {
    const wanted = 'object' in override && objectsById(base).get(override.object);
    if (!wanted) continue;
    const [object, own] = [expected(wanted.object), draft.object(instance.objects[wanted.object.id])];
    if (own && override.kind === 'field')
      draft.setObject(withFieldsOf(draft, own.object, object, [override.path]), own.layerId);
    if (own) continue;
    draft.setObject(
      { ...object, name: draft.freeName(object.name) },
      layerOfMember(draft, instance.layers, base, wanted.layerId),
    );
  }
  return replacing(draft.finish(), [instance, ...above]);
}

/** Makes the prefab like this instance in these respects, and its other instances follow. */
export function applyOverrides(
  project: Project,
  scene: Scene,
  placed: PlacedInstance,
  overrides = overridesOf(scene, placed),
): Project {
  const { instance, base } = placed;
  const prefab = prefabWithId(project, base.id);
  if (!prefab) return project;
  const draft = new SceneDraft(prefab);
  const asInPrefab = intoPrefab(scene, instance, base);
  for (const override of overrides) {
    if (override.kind === 'deleted') draft.removeObject(override.object);
    if (override.kind === 'cells') {
      for (const { column, row, value } of override.cells) draft.cells(override.layer)?.set(column, row, value ?? 0);
    }
    if (override.kind !== 'field') continue;
    const [old, own] = [draft.object(override.object), objectsById(scene).get(instance.objects[override.object])];
    if (old && own) draft.setObject(withFieldOf(old.object, asInPrefab(own.object), override.path), old.layerId);
  }
  // A cell that was erased is empty in the prefab, so what lies under the instance must show there.
  const painted = overrides.filter(({ kind }) => kind === 'cells');
  const reset = changeScene(project, scene.id, () => resetOverrides(scene, placed, painted));
  return followPrefabs(changeScene(reset, prefab.id, () => draft.finish()));
}

/** Objects of the scene join this instance and its prefab, and the other instances get copies of them. */
export function addToPrefab(
  project: Project,
  scene: Scene,
  { instance, base }: PlacedInstance,
  ids: readonly number[],
): Project {
  const prefab = prefabWithId(project, base.id);
  if (!prefab) return project;
  const makeId = idMaker([...objectsById(prefab).values()].map(({ object }) => object));
  const grown = {
    ...instance,
    objects: { ...instance.objects, ...Object.fromEntries(ids.map((id) => [makeId(), id])) },
  };
  const draft = new SceneDraft(prefab);
  const asInPrefab = intoPrefab(scene, grown, base);
  const source = { ...scene, layers: flatLayers(scene.layers) };
  for (const { object, layerId } of ids.flatMap((id) => objectsById(scene).get(id) ?? [])) {
    draft.setObject(
      asInPrefab(object),
      instance.layers.find(({ on }) => on === layerId)?.id ?? draft.layerFor(source, layerId),
    );
  }
  const joined = changeScene(project, scene.id, () => replacing(scene, [grown]));
  return followPrefabs(changeScene(joined, prefab.id, () => draft.finish()));
}
