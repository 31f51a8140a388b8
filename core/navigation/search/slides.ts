import { magnitude } from '../../geometry/point.ts';
import type { Nodes } from '../graph/nodes.ts';
import { straightCost } from '../ground/ray.ts';
import { BEND_COST, BEND_X, BEND_Y, COST, NODE, PARENT, RATE, UNCHECKED } from './search-state.ts';

/**
 * A slide is checked only if it saves this fraction of the cost of its two legs. Each leg belongs to two slides, so a
 * route can lose twice this fraction.
 */
export const MIN_SLIDE_SAVING = 0.002;

/**
 * The graph knows only what is visible from a portal's middle. A path that crosses elsewhere may pass through a wall or
 * expensive ground, so this finds its true cost with raycasts. If the middle is cheaper, the path uses the middle.
 */
export function checkSlide(nodes: Nodes, records: Float64Array, record: number, endX: number, endY: number): void {
  const parent = records[record + PARENT];
  const portal = records[parent + NODE];
  const crossing = nodes.meshPointOnPortal(portal, records[record + BEND_X], records[record + BEND_Y]);
  const before =
    records[parent + BEND_COST] + straightCost(crossing, { x: records[parent + BEND_X], y: records[parent + BEND_Y] });
  const after = before === Infinity ? before : straightCost(crossing, { x: endX, y: endY });
  const byMiddle =
    records[parent + COST] + records[record + RATE] * magnitude(endX - nodes.x[portal], endY - nodes.y[portal]);
  const slides = before + after < byMiddle;
  records[record + UNCHECKED] = 0;
  records[record + COST] = slides ? before + after : byMiddle;
  records[record + BEND_X] = slides ? crossing.x : nodes.x[portal];
  records[record + BEND_Y] = slides ? crossing.y : nodes.y[portal];
  records[record + BEND_COST] = slides ? before : records[parent + COST];
  if (slides && after > 0) records[record + RATE] = after / magnitude(endX - crossing.x, endY - crossing.y);
}
