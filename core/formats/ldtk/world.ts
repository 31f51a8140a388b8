import type { Project, Scene } from '../../scene/project.ts';
import type { Json } from '../../scene/properties.ts';
import { withFields } from '../../scene/sharing.ts';
import { numberFrom } from '../syntax/fields.ts';
import { isRecord, type JsonRecord } from '../syntax/record.ts';

/** The two linear layouts only put levels in order. Their coordinates are -1, or where LDtk happened to draw them. */
const LAYOUTS_WITH_POSITIONS: Json[] = ['Free', 'GridVania'];

function layoutOf(root: JsonRecord, world: Json | undefined): Json {
  const worlds = Array.isArray(root.worlds) ? root.worlds.filter(isRecord) : [];
  return (world ? worlds.find(({ identifier }) => identifier === world) : root)?.worldLayout ?? null;
}

/**
 * Moves a level's place from its unused LDtk data into the scene's own field. `unused` is the project's unused data,
 * and `name` is that of the project's file, which keeps the worlds of two projects apart.
 */
export function withLevelPosition(scene: Scene, unused: Project['foreign'], name: string): Scene {
  const [root, level] = [unused?.ldtk, scene.foreign?.ldtk];
  if (!isRecord(root) || !isRecord(level) || !LAYOUTS_WITH_POSITIONS.includes(layoutOf(root, level.world)))
    return scene;
  const { worldX, worldY, worldDepth, ...rest } = level;
  const [x, y, depth] = [worldX, worldY, worldDepth ?? 0].map((value) => numberFrom(value ?? null) ?? Number.NaN);
  if (![x, y, depth].every(Number.isFinite)) return scene;
  const world = level.world ? `${name}/${level.world}` : name;
  const { ldtk: _, ...others } = scene.foreign ?? {};
  const foreign = Object.keys(rest).length ? { ...others, ldtk: rest } : others;
  return withFields(scene, {
    worldPosition: { world, x, y, depth: depth | 0 },
    foreign: Object.keys(foreign).length ? foreign : undefined,
  });
}
