// Where a route may cross a border between rates, besides the border's vertices.
import type { NavMesh } from '../../bake/nav-mesh.ts';
import { magnitude, type Point } from '../../geometry/point.ts';
import type { CostField } from '../ground/cost-field.ts';

/** Gates are at most this share of the open ground beside them apart, so a route can take nearly any direction. */
const SPACING_PER_DEPTH = 1 / 2;
/** The least spacing that narrow ground asks for, in tiles. */
const NARROWEST = 1;
/** Gates are a tile apart at most. In a large scene they thin out to this many, so that roads across it stay cheap. */
const GATES_ACROSS_SCENE = 256;
/** The least spacing that a short route asks for, in tiles. */
const FINEST = 1 / 256;

/** How far the edge's polygon reaches from the edge. */
function depthBehind({ x, y, next }: NavMesh, edge: number): number {
  const alongX = x[next[edge]] - x[edge];
  const alongY = y[next[edge]] - y[edge];
  let deepest = 0;
  for (let other = next[next[edge]]; other !== edge; other = next[other]) {
    deepest = Math.max(deepest, alongX * (y[other] - y[edge]) - alongY * (x[other] - x[edge]));
  }
  return deepest / magnitude(alongX, alongY);
}

/** The cost of walking one map unit along a border edge: the cheaper side counts. */
export function rateAlong(field: CostField, edge: number): number {
  return Math.min(field.rate[field.mesh.polygonOf[edge]], field.rateAcross(edge));
}

/**
 * How many times closer gates stand on a border between very different rates. Sliding cannot mend a route there, since
 * the least cut across the dear side costs more than it saves.
 */
export function contrastOf(rate: number, otherRate: number): number {
  const ratio = rate > otherRate ? rate / otherRate : otherRate / rate;
  return ratio <= 4 ? 1 : ratio <= 16 ? 2 : 4;
}

/**
 * The gates of a border edge, from its start. It costs at most `maxGapCost` to walk from one to the next.
 *
 * They lie on lines of the tile grid, halved or doubled. So they face each other across a thin strip, and they stay
 * where they are when a rebake cuts the edge.
 */
export function gatesOn(field: CostField, edge: number, maxGapCost: number): Point[] {
  const { mesh, navScene } = field;
  const [from, to] = [mesh.startOf(edge), mesh.endOf(edge)];
  const axis = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? 'x' : 'y';
  const tile = axis === 'x' ? navScene.scene.tileWidth : navScene.scene.tileHeight;
  const depth = Math.max(depthBehind(mesh, edge), depthBehind(mesh, mesh.twin[edge]));
  const { left, top, right, bottom } = navScene.scene.bounds;
  const contrast = contrastOf(field.rate[mesh.polygonOf[edge]], field.rateAcross(edge));
  const widest = Math.min(
    Math.max(SPACING_PER_DEPTH * depth, (NARROWEST * tile) / contrast),
    Math.max(Math.min(right - left, bottom - top) / GATES_ACROSS_SCENE, tile),
    maxGapCost / rateAlong(field, edge) / contrast,
  );
  let spacing = FINEST * tile;
  while (2 * spacing <= widest) spacing *= 2;

  // A gate that is nearer than this to a vertex would add little.
  const margin = spacing / 4;
  const last = Math.max(from[axis], to[axis]) - margin;
  const gates: Point[] = [];
  for (let line = Math.ceil((Math.min(from[axis], to[axis]) + margin) / spacing); line * spacing <= last; line++) {
    const at = line * spacing;
    const share = (at - from[axis]) / (to[axis] - from[axis]);
    gates.push(
      axis === 'x' ? { x: at, y: from.y + share * (to.y - from.y) } : { x: from.x + share * (to.x - from.x), y: at },
    );
  }
  return from[axis] < to[axis] ? gates : gates.reverse();
}
