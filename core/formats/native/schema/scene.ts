import * as z from 'zod';
import type { Box } from '../../../geometry/box.ts';
import type { Layer } from '../../../scene/layers.ts';
import type { Size } from '../../../scene/objects.ts';
import type { PrefabBase, Scene, WorldPosition } from '../../../scene/project.ts';
import { AREA_SPELLING, CellBudget, TILE_SPELLING } from '../cell-rows.ts';
import type { SceneFile } from '../scene-file.ts';
import { autoTiles, tilesetId } from './auto-tiles.ts';
import { dismissed } from './dismissals.ts';
import {
  color,
  coordinate,
  type Fields,
  fields,
  flag,
  id,
  idKey,
  reference,
  tileSize,
  usually,
  variants,
} from './fields.ts';
import { prefabInstance } from './instances.ts';
import { typeBase } from './object-types.ts';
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

function sceneFields(budget: CellBudget): Fields<Scene> {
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
  const base = fields<PrefabBase>({ id, piece: z.lazy(() => fields<Scene>(shape)) });
  const shape: Fields<Scene> = {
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
  };
  return shape;
}

/** Its grids draw on the budget. Make one for all of a project's scenes, since zod compiles each schema on first use. */
export function sceneSchema(budget = new CellBudget()): z.ZodType<Scene> {
  return fields<Scene>(sceneFields(budget));
}

/** As `sceneSchema`, for a scene in a file of its own. */
export function sceneFileSchema(budget = new CellBudget()): z.ZodType<SceneFile> {
  return fields<SceneFile>({
    ...sceneFields(budget),
    ruleDigests: z.record(idKey, z.string()).optional(),
    typeBases: z.array(typeBase).optional(),
  });
}
