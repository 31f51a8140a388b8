// A template becomes a prefab of one object, and each object that was made from it an instance.
import { DEFAULT_TILE_SIZE, newObjectLayer, newScene } from '../../../scene/defaults.ts';
import { sceneSize } from '../../../scene/edits/scene-list.ts';
import { layersOfKind } from '../../../scene/layers.ts';
import { LIMITS } from '../../../scene/limits.ts';
import { spareId } from '../../../scene/merge/spare-id.ts';
import type { SceneObject } from '../../../scene/objects.ts';
import type { PrefabInstance } from '../../../scene/pieces/instance.ts';
import { UPRIGHT } from '../../../scene/pieces/orientation.ts';
import { type Piece, withInstances } from '../../../scene/pieces/piece.ts';
import { atLeastATile, boxOfObject } from '../../../scene/pieces/take.ts';
import { baseFor } from '../../../scene/prefabs/follow.ts';
import type { PrefabBase, Scene } from '../../../scene/project.ts';
import { fileNameOf, stemOf } from '../../paths.ts';

/** In a template's prefab. */
const [LAYER_ID, OBJECT_ID] = [1, 1];

/** The prefabs of one import. Each depends on its template alone, so an update that reads only some maps gets the same. */
export class TemplatePrefabs {
  private readonly byPath = new Map<string, Piece | null>();
  private readonly ids = new Set<number>();

  /** Null for a template that is no use by itself, or too large for a prefab. Its objects are then plain ones. */
  prefabOf(path: string, read: () => SceneObject | null): Piece | null {
    if (!this.byPath.has(path)) {
      const object = read();
      this.byPath.set(path, object && this.prefabAround(path, { ...object, id: OBJECT_ID, x: 0, y: 0 }));
    }
    return this.byPath.get(path) ?? null;
  }

  private prefabAround(path: string, object: SceneObject): Piece | null {
    const id = spareId({ id: 0, name: fileNameOf(path).normalize() }, this.ids);
    const blank = newScene(id, stemOf(path).normalize(), 1, 1, DEFAULT_TILE_SIZE);
    const layers = [{ ...newObjectLayer(LAYER_ID, 'Objects'), objects: [object] }];
    const prefab = { ...blank, bounds: atLeastATile(boxOfObject(object), blank), layers };
    const { columns, rows } = sceneSize(prefab);
    return Math.max(columns, rows) <= LIMITS.pieceTiles.most ? prefab : null;
  }
}

/** `prefabs` are by the id of the object that was made from each. Whatever that object sets for itself is an override. */
export function withTemplateInstances(
  scene: Scene,
  prefabs: ReadonlyMap<number, Piece>,
  warn: (warning: string) => void,
): Scene {
  if (!prefabs.size) return scene;
  const bases: PrefabBase[] = [];
  const baseIds = new Map([...new Set(prefabs.values())].map((prefab) => [prefab, baseFor(bases, prefab).id]));
  const instances = layersOfKind(scene.layers, 'objects').flatMap(({ layer, offset }) =>
    layer.objects.flatMap(({ id, x, y }): PrefabInstance[] => {
      const prefab = prefabs.get(id);
      const base = prefab && baseIds.get(prefab);
      if (!base) return [];
      const placement = { x: x + offset.x, y: y + offset.y, ...UPRIGHT };
      return [{ id, base, ...placement, layers: [{ id: LAYER_ID, on: layer.id }], objects: { [OBJECT_ID]: id } }];
    }),
  );
  const { most, unit } = LIMITS.instances;
  if (instances.length > most)
    warn(`Objects past the limit of ${most.toLocaleString('en-US')} ${unit} do not follow their templates.`);
  return withInstances(scene, instances.slice(0, most), bases);
}
