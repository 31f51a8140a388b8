import { joinBoxes } from '../../../geometry/box.ts';
import type { Point } from '../../../geometry/point.ts';
import type { Project, Scene } from '../../../scene/project.ts';
import { planeOf, shiftBox } from '../../../scene/world.ts';
import type { JsonRecord } from '../../syntax/record.ts';
import { unusedFields } from '../foreign.ts';
import { propertiesField } from '../properties.ts';

/** Between maps that share no coordinates, in map units. */
const GAP = 64;
const ORIGIN = { x: 0, y: 0 };

export interface WorldMap {
  scene: Scene;
  fileName: string;
}

/** The maps of each world and depth, in the order that they first come. */
export function mapsByPlane(maps: readonly WorldMap[]): WorldMap[][] {
  const planes = new Map<string, WorldMap[]>();
  for (const map of maps) {
    const plane = map.scene.worldPosition && planeOf(map.scene.worldPosition);
    if (plane) planes.set(plane, [...(planes.get(plane) ?? []), map]);
  }
  return [...planes.values()];
}

/** A Tiled world has one plane. The first keeps its coordinates, and the rest stand in a row to the right of it. */
function placesOf(maps: readonly WorldMap[]): Map<WorldMap, Point> {
  const planes = mapsByPlane(maps);
  const loose = maps.filter(({ scene }) => !scene.worldPosition).map((map) => [map]);
  const places = new Map<WorldMap, Point>();
  let free = 0;
  for (const group of [...planes, ...loose]) {
    const box = group.map(({ scene }) => shiftBox(scene.bounds, scene.worldPosition ?? ORIGIN)).reduce(joinBoxes);
    const shift = group === planes[0] ? ORIGIN : { x: Math.round(free - box.left), y: Math.round(-box.top) };
    for (const map of group) {
      const { x, y } = map.scene.worldPosition ?? ORIGIN;
      places.set(map, { x: x + shift.x, y: y + shift.y });
    }
    free = Math.max(free, Math.ceil(box.right + shift.x) + GAP);
  }
  return places;
}

export function worldRecord(project: Project, maps: readonly WorldMap[]): JsonRecord {
  const places = placesOf(maps);
  return {
    type: 'world',
    onlyShowAdjacentMaps: false,
    ...unusedFields(project),
    ...propertiesField(project.properties),
    maps: maps.map((map) => {
      const { left, top, right, bottom } = map.scene.bounds;
      const size = { width: Math.ceil(right - left), height: Math.ceil(bottom - top) };
      return { fileName: map.fileName, ...places.get(map), ...size };
    }),
  };
}
