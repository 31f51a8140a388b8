// The input of Recast and navcat, as an expert would make it for a flat map: the floor is merged and already inset,
// so that the ledge filters, the erosion and the detail mesh can all be left out.
import { type Block, type Grid, RADIUS, TILE } from '../maps/grid.ts';
import { AREA_COSTS, type Ground } from '../maps/ground.ts';

export const CHUNK_TILES = 32;
export const VOXEL = RADIUS;
/** Voxels shared with the neighbouring chunks. */
export const BORDER = 2;
export const CHUNK_VOXELS = (CHUNK_TILES * TILE) / VOXEL + 2 * BORDER;
/** Recast's default, in voxels. */
export const MERGE_AREA = 400;
/** In voxels. The default of 1.3 cuts across the corners of walls. */
export const MAX_ERROR = 0.5;

/** Area ids up to here are indices into AREA_COSTS. */
const FIRST_DOOR_AREA = AREA_COSTS.length;
const SHUT_DOOR_AREA = FIRST_DOOR_AREA + 1;
export const FLAG = { walkable: 1, shut: 2 };
export const flagsOf = (area: number) => (area === SHUT_DOOR_AREA ? FLAG.shut : FLAG.walkable);

type Triple = [x: number, height: number, y: number];
type Rectangle = [left: number, top: number, right: number, bottom: number];

export interface VoxelInput {
  positions: number[];
  indices: number[];
  min: Triple;
  max: Triple;
  /** Boxes of voxels that get an area id. */
  marks: { min: Triple; max: Triple; area: number }[];
}

/**
 * Rectangles that cover the floor inset by the radius. They lie on a lattice whose even cells are the middles of tiles
 * and whose odd cells are the seams between them. A lattice cell is open when every tile that it overlaps is.
 */
function floorRectangles({ width, height, blocked }: Grid, { left, top, right, bottom }: Block): Rectangle[] {
  const edge = (i: number) => ((i + 1) >> 1) * TILE + (i & 1 ? -RADIUS : RADIUS);
  const end = 2 * Math.min(right, width) - 1;
  const rectangles: Rectangle[] = [];
  let above = new Map<number, Rectangle>();
  for (let j = 2 * Math.max(top, 0); j < 2 * Math.min(bottom, height) - 1; j++) {
    const [upper, lower] = [(j >> 1) * width, ((j + 1) >> 1) * width];
    const isOpen = (i: number) => !(blocked[upper + (i >> 1)] || blocked[lower + (i >> 1)]);
    const row = new Map<number, Rectangle>();
    for (let i = 2 * Math.max(left, 0); i < end; i += 2) {
      if (!isOpen(i)) continue;
      const start = edge(i);
      while (i + 2 < end && isOpen(i + 2)) i += 2;
      let rectangle = above.get(start);
      if (rectangle?.[2] !== edge(i + 1)) {
        rectangle = [start, edge(j), edge(i + 1), 0];
        rectangles.push(rectangle);
      }
      rectangle[3] = edge(j + 1);
      row.set(start, rectangle);
    }
    above = row;
  }
  return rectangles;
}

function marksIn({ grid, areas, doors = [] }: Ground, within: Block): VoxelInput['marks'] {
  const marks: VoxelInput['marks'] = [];
  const mark = ({ left, top, right, bottom }: Block, margin: number, area: number) => {
    const reach = margin - VOXEL / 2;
    marks.push({
      min: [left * TILE - reach, 0, top * TILE - reach],
      max: [right * TILE + reach, 4, bottom * TILE + reach],
      area,
    });
  };
  for (let top = Math.max(0, within.top); areas && top < Math.min(grid.height, within.bottom); top++) {
    for (let left = Math.max(0, within.left); left < Math.min(grid.width, within.right); left++) {
      const area = areas[top * grid.width + left];
      if (area) mark({ left, top, right: left + 1, bottom: top + 1 }, 0, area);
    }
  }
  for (const door of doors) if (door.open) mark(door, RADIUS, FIRST_DOOR_AREA);
  for (const door of doors) if (!door.open) mark(door, RADIUS, SHUT_DOOR_AREA);
  return marks;
}

/** Obstacles must be walls of `ground.grid` by now. */
export function voxelInput(ground: Ground, chunkColumn: number, chunkRow: number): VoxelInput {
  const [x, y] = [chunkColumn * CHUNK_TILES, chunkRow * CHUNK_TILES];
  const within = { left: x - 1, top: y - 1, right: x + CHUNK_TILES + 1, bottom: y + CHUNK_TILES + 1 };
  const [positions, indices]: number[][] = [[], []];
  // An edge that lies exactly on a voxel's boundary can spill into the next voxel.
  const gap = VOXEL / 16;
  for (const rectangle of floorRectangles(ground.grid, within)) {
    const [left, top, right, bottom] = [rectangle[0] + gap, rectangle[1] + gap, rectangle[2] - gap, rectangle[3] - gap];
    const first = positions.length / 3;
    positions.push(left, 0, top, left, 0, bottom, right, 0, bottom, right, 0, top);
    indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
  }
  const margin = BORDER * VOXEL;
  const min: Triple = [x * TILE - margin, 0, y * TILE - margin];
  const max: Triple = [(x + CHUNK_TILES) * TILE + margin, 4, (y + CHUNK_TILES) * TILE + margin];
  return { positions, indices, min, max, marks: marksIn(ground, within) };
}

export function chunksOf({ width, height }: Grid): [column: number, row: number][] {
  const [columns, rows] = [Math.ceil(width / CHUNK_TILES), Math.ceil(height / CHUNK_TILES)];
  return Array.from({ length: columns * rows }, (_, chunk) => [chunk % columns, Math.floor(chunk / columns)]);
}
