// Sizes up an index before it is built. It counts work instead of time, so that every machine exports the same bytes.
import type { Scene } from '../../scene/project.ts';
import type { EdgeFinder } from '../graph/edge-finder.ts';
import { EdgeList } from '../graph/edge-list.ts';
import type { Nodes } from '../graph/nodes.ts';

const TILES_PER_LIMIT = 512 * 512;
/** Keeps the export of a larger scene under a minute or so. */
const MAX_LIMIT_SCALE = 4;
/** The sample is every sixteenth node or so, within these bounds. */
const SAMPLE = { share: 1 / 16, least: 8, most: 128 };
/** Sweeps that pass this many polygons in all take some seconds. */
const MAX_VISITS = 50_000_000;

export interface IndexEstimate {
  /** In the graph that a search would use instead. */
  nodes: number;
  /** Seldom less than the built index takes. */
  bytes: number;
}

export interface GraphSize {
  edges: number;
  /** How many polygons the sweeps from all nodes pass. The time to find the edges grows with it. */
  visits: number;
}

/** The factor by which this scene's size multiplies the limits of an index. */
export function limitScaleFor({ bounds: { left, top, right, bottom }, tileWidth, tileHeight }: Scene): number {
  const tiles = ((right - left) * (bottom - top)) / (tileWidth * tileHeight);
  return Math.max(1, Math.min(MAX_LIMIT_SCALE, tiles / TILES_PER_LIMIT));
}

/** Estimates the size of a visibility graph from a few of its nodes. Null as soon as that is too large. */
export function sampleGraph(nodes: Nodes, finderOf: (node: number) => EdgeFinder, maxEdges: number): GraphSize | null {
  const { count } = nodes;
  const samples = Math.min(count, SAMPLE.most, Math.max(SAMPLE.least, Math.floor(SAMPLE.share * count)));
  const weight = Math.ceil(count / samples);
  const size = { edges: 0, visits: 0 };
  const edges = new EdgeList();
  for (let sample = 0; sample < samples; sample++) {
    const node = Math.floor(((sample + 0.5) * count) / samples);
    if (nodes.isRemoved(node)) continue;
    const finder = finderOf(node);
    finder.findFrom(nodes.meshPointOf(node), edges, node);
    size.edges = weight * edges.size;
    size.visits += weight * finder.visits;
    if (size.edges > maxEdges || size.visits > MAX_VISITS) return null;
  }
  return size;
}
