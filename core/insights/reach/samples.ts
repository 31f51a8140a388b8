import { magnitude } from '../../geometry/point.ts';
import type { CostField } from '../../navigation/ground/cost-field.ts';

/** Where ground differs in cost, many narrow waves fan out from each border, and it takes more samples to keep them. */
const TILES_APART = { uniform: 1, mixed: 1 / 4 };
/** A mesh that would get more, between polygons of one cost or of two, has them spread further apart. */
const MOST_SAMPLES = { portal: 200_000, border: 40_000 };

/**
 * Evenly spaced points along each edge by which a body can leave a polygon, with one at either end. An edge and its
 * twin have the same points, in opposite orders.
 */
export class Samples {
  /** By edge. A wall has none. */
  readonly first: Int32Array;
  readonly count: Int32Array;
  /** By sample. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly edge: Int32Array;

  constructor(readonly field: CostField) {
    const { mesh, rate, navScene } = field;
    const { x, y, next, polygonOf } = mesh;
    const lengthOf = (edge: number) => magnitude(x[next[edge]] - x[edge], y[next[edge]] - y[edge]);
    const kindOf = (edge: number) => (field.rateAcross(edge) === rate[polygonOf[edge]] ? 'portal' : 'border');
    const edges: number[] = [];
    const lengths = { portal: 0, border: 0 };
    for (const region of mesh.regions().filter((each) => field.isOpen(each))) {
      mesh.forEachEdge(region, (edge) => {
        if (field.rateAcross(edge) === Infinity) return;
        edges.push(edge);
        lengths[kindOf(edge)] += lengthOf(edge);
      });
    }

    const tile = Math.min(navScene.scene.tileWidth, navScene.scene.tileHeight);
    this.first = new Int32Array(mesh.edgeSlots);
    this.count = new Int32Array(mesh.edgeSlots);
    const tiles = lengths.border ? TILES_APART.mixed : TILES_APART.uniform;
    let total = 0;
    for (const edge of edges) {
      const kind = kindOf(edge);
      const spacing = Math.max(tiles * tile, lengths[kind] / MOST_SAMPLES[kind]);
      this.first[edge] = total;
      this.count[edge] = 1 + Math.max(1, Math.ceil(lengthOf(edge) / spacing));
      total += this.count[edge];
    }

    this.x = new Float64Array(total);
    this.y = new Float64Array(total);
    this.edge = new Int32Array(total);
    for (const edge of edges) {
      for (let i = 0, sample = this.first[edge]; i < this.count[edge]; i++, sample++) {
        const share = i / (this.count[edge] - 1);
        this.x[sample] = x[edge] * (1 - share) + x[next[edge]] * share;
        this.y[sample] = y[edge] * (1 - share) + y[next[edge]] * share;
        this.edge[sample] = edge;
      }
    }
  }

  /** The sample at the same point on the twin edge. */
  twinOf(sample: number): number {
    const edge = this.edge[sample];
    return this.first[this.field.mesh.twin[edge]] + this.count[edge] - 1 - (sample - this.first[edge]);
  }

  isAtEnd(sample: number): boolean {
    const index = sample - this.first[this.edge[sample]];
    return index === 0 || index === this.count[this.edge[sample]] - 1;
  }
}
