import { magnitude, type Point } from '../../geometry/point.ts';
import type { Nodes } from '../graph/nodes.ts';
import { straightCost } from '../ground/ray.ts';
import { Refraction } from './refraction.ts';

/** A slide must save this share of its two legs to be worth checking. A leg is part of two, so twice this can be lost. */
const WORTHWHILE_SLIDE = 0.002;

/** Prices ways from one point through a gate. The graph knows only its middle, so any other crossing is checked by rays. */
export class GateCrossing {
  /** Where the last way priced crosses, and what its first leg costs. */
  x = 0.5;
  y = 0.5;
  costBefore = 0.5;
  private readonly refraction = new Refraction(3);
  private readonly source: Point = { x: 0.5, y: 0.5 };
  private gate = 0;
  private costToMiddle = 0.5;

  constructor(private readonly nodes: Nodes) {}

  begin(gate: number, sourceX: number, sourceY: number, rate: number): void {
    const { x, y, shape } = this.nodes;
    this.gate = gate;
    this.source.x = sourceX;
    this.source.y = sourceY;
    this.costToMiddle = rate * magnitude(x[gate] - sourceX, y[gate] - sourceY);
    this.refraction.setStretch(x[gate], y[gate], shape[4 * gate], shape[4 * gate + 1]);
    this.refraction.setSource(sourceX, sourceY, rate);
  }

  /** To a point that the gate's middle sees across that rate. It may give Infinity for no less than `toBeat`. */
  costTo(x: number, y: number, rate: number, toBeat: number): number {
    const { refraction, nodes, gate } = this;
    const hoped = refraction.costTo(x, y, rate, toBeat);
    if (hoped >= toBeat) return Infinity;
    const byMiddle = this.costToMiddle + rate * magnitude(x - nodes.x[gate], y - nodes.y[gate]);
    if (hoped < Math.min(byMiddle, toBeat) * (1 - WORTHWHILE_SLIDE)) {
      const crossing = nodes.spotOnGate(gate, refraction.x, refraction.y);
      const before = straightCost(crossing, this.source);
      const cost = before + straightCost(crossing, { x, y });
      if (cost < byMiddle) return this.crossAt(crossing.x, crossing.y, before, cost);
    }
    return this.crossAt(nodes.x[gate], nodes.y[gate], this.costToMiddle, byMiddle);
  }

  private crossAt(x: number, y: number, costBefore: number, cost: number): number {
    this.x = x;
    this.y = y;
    this.costBefore = costBefore;
    return cost;
  }
}
