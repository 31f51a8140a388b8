import { magnitude } from '../../geometry/point.ts';
import type { Nodes } from '../graph/nodes.ts';
import { straightCost } from '../ground/ray.ts';
import { BEND_COST, BEND_X, BEND_Y, COST, NODE, PARENT, RATE, UNCHECKED } from './frontier.ts';

/** A slide must save this share of its two legs to be worth checking. A leg is part of two, so twice this can be lost. */
export const WORTHWHILE_SLIDE = 0.002;

/**
 * The graph knows only what a gate's middle sees, so a way that left it elsewhere may cut through a wall or dear ground.
 * This prices such a way by rays, and sends it back through the middle if that is cheaper.
 */
export function checkSlide(nodes: Nodes, ways: Float64Array, way: number, endX: number, endY: number): void {
  const parent = ways[way + PARENT];
  const gate = ways[parent + NODE];
  const crossing = nodes.meshPointOnGate(gate, ways[way + BEND_X], ways[way + BEND_Y]);
  const before =
    ways[parent + BEND_COST] + straightCost(crossing, { x: ways[parent + BEND_X], y: ways[parent + BEND_Y] });
  const after = before === Infinity ? before : straightCost(crossing, { x: endX, y: endY });
  const byMiddle = ways[parent + COST] + ways[way + RATE] * magnitude(endX - nodes.x[gate], endY - nodes.y[gate]);
  const slides = before + after < byMiddle;
  ways[way + UNCHECKED] = 0;
  ways[way + COST] = slides ? before + after : byMiddle;
  ways[way + BEND_X] = slides ? crossing.x : nodes.x[gate];
  ways[way + BEND_Y] = slides ? crossing.y : nodes.y[gate];
  ways[way + BEND_COST] = slides ? before : ways[parent + COST];
  if (slides && after > 0) ways[way + RATE] = after / magnitude(endX - crossing.x, endY - crossing.y);
}
