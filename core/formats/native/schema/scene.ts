import * as z from 'zod';
import type { Box } from '../../../geometry/box.ts';
import type { Layer } from '../../../scene/layers.ts';
import type { Size } from '../../../scene/objects.ts';
import type { PrefabBase, Scene, WorldPosition } from '../../../scene/project.ts';
import { AREA_SPELLING, CellBudget, TILE_SPELLING } from '../cell-rows.ts';
import { autoTiles, tilesetId } from './auto-tiles.ts';
import { dismissed } from './dismissals.ts';
import { color, coordinate, fields, flag, id, reference, tileSize, usually, variants } from './fields.ts';
import { prefabInstance } from './instances.ts';
import { offset, sceneObject } from './objects.ts';
import { annotated } from './properties.ts';
import { cellGrid } from './tiles.ts';
import { imageRef, sourceLink } from './tilesets.ts';

const layerBase = {
  id,
  name: z.string(),
  visible: flag(true),
  locked: flag(false),
  opacity: usually(z.number().min(0).max(1), 1),
  offset,
  tint: color.optional(),
  autoTiles: autoTiles.optional(),
  ...annotated,
};

const worldPosition = fields<WorldPosition>({
  world: z.string(),
  x: z.number(),
  y: z.number(),
  depth: usually(z.int32(), 0),
});

/** Its grids draw on the budget. Make one for all of a project's scenes, since zod compiles each schema on first use. */
export function sceneSchema(budget = new CellBudget()): z.ZodType<Scene> {
  const layer: z.ZodType<Layer> = variants<Layer>('kind', {
    tiles: {
      ...layerBase,
      solid: flag(false),
      area: id.optional(),
      cellSize: fields<Size>({ width: tileSize, height: tileSize }).optional(),
      overhead: z.boolean().optional(),
      values: tilesetId.optional(),
      cells: cellGrid(TILE_SPELLING, budget),
    },
    objects: { ...layerBase, objects: z.array(sceneObject) },
    image: { ...layerBase, image: usually(imageRef.nullable(), null), repeatX: flag(false), repeatY: flag(false) },
    group: { ...layerBase, layers: z.array(z.lazy(() => layer)) },
  });
  const base = fields<PrefabBase>({ id, piece: z.lazy(() => scene) });
  const scene: z.ZodType<Scene> = fields<Scene>({
    id,
    name: z.string(),
    folder: z.string().optional(),
    bounds: fields<Box>({ left: coordinate, top: coordinate, right: coordinate, bottom: coordinate }),
    worldPosition: worldPosition.optional(),
    joins: z.array(reference).optional(),
    tileWidth: tileSize,
    tileHeight: tileSize,
    background: color.optional(),
    defaultArea: id,
    source: sourceLink.optional(),
    ...annotated,
    dismissed,
    paintedAreas: cellGrid(AREA_SPELLING, budget),
    layers: z.array(layer),
    instances: z.array(prefabInstance(budget)).optional(),
    prefabBases: z.array(base).optional(),
  });
  return scene;
}
