// A right checksum shows only that the bytes are as their writer left them. These checks hold another writer's
// project and scenes to what the bake and the queries take for granted.
import { isWithinBound } from '../scene/kinds/field.ts';
import { KINDS, valuesOf } from '../scene/kinds/kinds.ts';
import { flattenLayers, placedObjects } from '../scene/layers.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Role } from '../scene/objects.ts';
import type { Project, Scene } from '../scene/project.ts';
import { damaged } from './pack-error.ts';

export function ensure(holds: boolean, cause: string): void {
  if (!holds) throw damaged(cause);
}

export const idsOf = (elements: readonly { id: number }[]) => new Set(elements.map(({ id }) => id));

export const isRadius = (radius: number) => radius >= 0 && radius <= LIMITS.radius.most;
const isTileSize = (size: number) => size > 0 && size <= LIMITS.tileSize.most;
const isOnMap = (coordinate: number) => Math.abs(coordinate) <= LIMITS.coordinate.most;

export function checkProject({ areaTypes, surfaces, agentTypes, tilesets }: Project): void {
  const [areaIds, surfaceIds] = [idsOf(areaTypes), idsOf(surfaces)];
  ensure(areaIds.size === areaTypes.length && surfaceIds.size === surfaces.length, 'an id is used twice');
  for (const { name, cost } of areaTypes) ensure(cost > 0, `area type "${name}" costs ${cost}`);
  for (const { name, areas } of surfaces) {
    const known = areas.every((area) => areaIds.has(area));
    ensure(known, `surface "${name}" has an unknown area type`);
  }
  for (const agent of agentTypes) {
    const known = agent.surfaces.every((surface) => surfaceIds.has(surface));
    const priced = Object.values(agent.costs).every((cost) => cost > 0);
    ensure(known && priced && isRadius(agent.radius), `agent type "${agent.name}" is not valid`);
  }
  for (const { name, tiles } of tilesets) {
    const known = Object.values(tiles).every(({ area }) => area === undefined || areaIds.has(area));
    ensure(known, `tileset "${name}" has an unknown area type`);
  }
}

function isValidRole(role: Role, ids: Partial<Record<string, Set<number>>>): boolean {
  return Object.entries(KINDS[role.kind].fields).every(([name, field]) => {
    const value = valuesOf(role)[name];
    if (typeof value !== 'number') return true;
    if (field.type === 'number') return isWithinBound(field, value);
    return field.type !== 'element' || (ids[field.of]?.has(value) ?? true);
  });
}

export function checkScene(project: Project, scene: Scene): void {
  const [areaIds, surfaceIds] = [idsOf(project.areaTypes), idsOf(project.surfaces)];
  const { left, top, right, bottom } = scene.bounds;
  const spans = [(right - left) / scene.tileWidth, (bottom - top) / scene.tileHeight];
  ensure(
    [scene.tileWidth, scene.tileHeight].every(isTileSize) &&
      [left, top, right, bottom].every(isOnMap) &&
      spans.every((tiles) => tiles >= 0 && tiles <= LIMITS.sceneTiles.most),
    `the size of scene "${scene.name}" is past the limits`,
  );
  ensure(areaIds.has(scene.defaultArea), `scene "${scene.name}" has an unknown area type`);
  for (const { layer } of flattenLayers(scene.layers)) {
    if (layer.kind !== 'tiles') continue;
    const sized = Object.values(layer.cellSize ?? {}).every(isTileSize);
    ensure(sized && (layer.area === undefined || areaIds.has(layer.area)), `layer "${layer.name}" is not valid`);
  }
  for (const { object } of placedObjects(scene.layers)) {
    if (!isValidRole(object.role, { areaType: areaIds, surface: surfaceIds }))
      throw damaged(`object ${object.id} is not valid`);
  }
}
