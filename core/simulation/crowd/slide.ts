import type { CostField } from '../../navigation/ground/cost-field.ts';
import { polygonContains } from '../../navigation/ground/locate.ts';
import { AT_VERTEX } from '../../navigation/ground/tolerances.ts';
import type { MeshPosition } from './body.ts';

/** Far more polygons than one move of a body ever touches. */
const MOST_POLYGONS = 96;

/** Moves points over a mesh. It owns the scratch space for that. */
export class Slider {
  private readonly reached = new Int32Array(MOST_POLYGONS);

  /**
   * Moves `position` to the target, or else to the nearest point that open polygons along the way lead to. It spreads
   * through the circle that spans the move: unlike a ray, that has no trouble with a route that runs through a vertex.
   */
  slide(field: CostField, position: MeshPosition, targetX: number, targetY: number): void {
    const { mesh } = field;
    const { x, y, next, twin, polygonOf, firstEdge } = mesh;
    const { reached } = this;
    const middleX = (position.x + targetX) / 2;
    const middleY = (position.y + targetY) / 2;
    let least = (targetX - position.x) * (targetX - position.x) + (targetY - position.y) * (targetY - position.y);
    const reach = Math.sqrt(least) / 2 + AT_VERTEX;
    reached[0] = position.polygon;
    for (let done = 0, count = 1; done < count; done++) {
      const polygon = reached[done];
      if (polygonContains(mesh, polygon, targetX, targetY)) {
        position.x = targetX;
        position.y = targetY;
        position.polygon = polygon;
        return;
      }
      const first = firstEdge[polygon];
      let edge = first;
      do {
        const isWall = field.rateAcross(edge) === Infinity;
        const pointX = isWall ? targetX : middleX;
        const pointY = isWall ? targetY : middleY;
        const alongX = x[next[edge]] - x[edge];
        const alongY = y[next[edge]] - y[edge];
        const projected = (pointX - x[edge]) * alongX + (pointY - y[edge]) * alongY;
        const share = Math.max(0, Math.min(1, projected / (alongX * alongX + alongY * alongY)));
        const nearX = x[edge] + alongX * share;
        const nearY = y[edge] + alongY * share;
        const squared = (nearX - pointX) * (nearX - pointX) + (nearY - pointY) * (nearY - pointY);
        if (isWall) {
          const fromMiddle = (nearX - middleX) * (nearX - middleX) + (nearY - middleY) * (nearY - middleY);
          if (squared < least && fromMiddle <= reach * reach) {
            least = squared;
            position.x = nearX;
            position.y = nearY;
            position.polygon = polygon;
          }
        } else if (squared <= reach * reach && count < MOST_POLYGONS) {
          const across = polygonOf[twin[edge]];
          if (reached.lastIndexOf(across, count - 1) < 0) reached[count++] = across;
        }
        edge = next[edge];
      } while (edge !== first);
    }
  }
}
