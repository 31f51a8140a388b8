// Polku's side, through the built package alone.
import fs from 'node:fs';
import path from 'node:path';
import { type BakedProject, bakeProject, openProject, type Project, writePack } from 'polku';
import { loadPack, type Scene } from 'polku/runtime';
import { boxCorners } from '../core/geometry/box.ts';
import { type Block, centreOf, RADIUS, TILE } from './maps/grid.ts';
import { AREA_COSTS, type Ground } from './maps/ground.ts';
import type { FindPath } from './peers/pathfinder.ts';

export const bakeOneBody = (project: Project): Promise<BakedProject> =>
  bakeProject(project, { agents: { body: RADIUS } });

/** On one thread, as the peers work. */
export const exportOneBody = async (project: Project) => writePack(await bakeOneBody(project), { threads: 1 });

export const packOf = async (file: string) => exportOneBody(await openProject(file));

const inUnits = ({ left, top, right, bottom }: Block) => ({
  left: left * TILE,
  top: top * TILE,
  right: right * TILE,
  bottom: bottom * TILE,
});

/** As a Tiled map, since a Moving AI map has no areas or doors. Every door starts open. */
function tiledMapOf({ grid, areas, doors = [], link }: Ground): object {
  const { width, height, blocked } = grid;
  const property = (name: string, type: string, value: unknown) => ({ name, type, value });
  const priced = AREA_COSTS.slice(1).map((cost) => [
    property('area', 'string', `Cost ${cost}`),
    property('cost', 'float', cost),
  ]);
  const tiles = [[], ...(areas ? priced : []), [property('solid', 'bool', true)]].map((properties, id) => ({
    id,
    properties,
  }));
  const data = Array.from(blocked, (isWall, cell) => (isWall ? tiles.length : 1 + (areas?.[cell] ?? 0)));
  const objects: object[] = doors.map(inUnits).map(({ left, top, right, bottom }, i) => ({
    ...{ id: i + 1, name: `door ${i}`, type: 'door', properties: [property('open', 'bool', true)] },
    ...{ x: left, y: top, width: right - left, height: bottom - top },
  }));
  if (link) {
    const polyline = link.map((cell) => centreOf(grid, cell));
    objects.push({
      id: doors.length + 1,
      type: 'link',
      x: 0,
      y: 0,
      polyline,
      properties: [property('cost', 'float', 1e6)],
    });
  }
  const size = { tilewidth: TILE, tileheight: TILE };
  return {
    width,
    height,
    ...size,
    tilesets: [{ firstgid: 1, name: 'Ground', ...size, tiles }],
    layers: [
      { type: 'tilelayer', name: 'Map', width, height, data },
      { type: 'objectgroup', name: 'Doors', objects },
    ],
  };
}

/** Exports the ground and loads it. Doors are then shut and obstacles added, as a running game would. */
export async function loadGround(ground: Ground, folder: string): Promise<Scene> {
  const file = path.join(folder, 'ground.tmj');
  fs.writeFileSync(file, JSON.stringify(tiledMapOf(ground)));
  const scene = loadPack(await packOf(file)).scene();
  for (const [i, { open }] of (ground.doors ?? []).entries()) scene.setDoor(`door ${i}`, open);
  for (const obstacle of ground.obstacles ?? []) scene.addObstacle({ points: boxCorners(inUnits(obstacle)) });
  return scene;
}

export function polkuPathfinder(scene: Scene): FindPath {
  const navigator = scene.navigator();
  return (from, to) => {
    const { status, points } = navigator.findPath(from, to);
    return status === 'complete' ? points : null;
  };
}
