// The cheapest routes from one start to all of the ground: a continuous Dijkstra search. Waves spread from polygon to
// polygon, and one goes on through an edge only if it is the cheapest at one of the edge's samples. Where that leaves
// a gap, or the cost of the ground changes, a new wave starts from the sample. So every wave is a real route.
import FlatQueue from 'flatqueue';
import { lineLength, magnitude, type Point } from '../../geometry/point.ts';
import type { CostField } from '../../navigation/ground/cost-field.ts';
import { isOpenMeshPoint, type MeshPoint } from '../../navigation/ground/mesh-point.ts';
import { meshPointAt } from '../../navigation/ground/snap.ts';
import type { DirectedLink } from '../../navigation/walkable-space/directed-links.ts';
import type { WalkableSpace } from '../../navigation/walkable-space/walkable-space.ts';
import type { Sliced } from '../../sliced.ts';
import { Samples } from './samples.ts';
import { type Arrival, costAt, covers, lengthAt, type Wave, waveThrough } from './waves.ts';

/** A smaller gain in cost is rounding. */
const LEAST_GAIN = 1e-6;
const STEPS_PER_YIELD = 1024;

/** It is valid while the scene does not change. */
export interface Reach {
  /** For each of the body's meshes, the waves by polygon. A polygon that is out of reach has none. */
  waves: Map<CostField, (Wave[] | undefined)[]>;
  /** The length of the longest route. */
  longest: number;
}

/** The search on one mesh. */
class Flood {
  readonly samples: Samples;
  readonly waves: (Wave[] | undefined)[];
  /** By sample: the cheapest wave that has come to it from inside its polygon, and its cost there. */
  private readonly best: (Wave | undefined)[];
  readonly cost: Float64Array;
  /** By edge: the waves that have gone through it. */
  private readonly passed: (Wave[] | undefined)[];
  readonly queue = new FlatQueue<number>();

  constructor(
    readonly field: CostField,
    private readonly onWave: (polygon: number, wave: Wave) => void,
  ) {
    this.samples = new Samples(field);
    this.waves = new Array(field.mesh.regionOf.length).fill(undefined);
    this.passed = new Array(field.mesh.edgeSlots).fill(undefined);
    this.best = new Array(this.samples.x.length).fill(undefined);
    this.cost = new Float64Array(this.samples.x.length).fill(Infinity);
  }

  add(polygon: number, wave: Wave): void {
    const { samples, field } = this;
    const { next, firstEdge } = field.mesh;
    this.waves[polygon] ??= [];
    this.waves[polygon].push(wave);
    this.onWave(polygon, wave);
    let edge = firstEdge[polygon];
    do {
      for (let sample = samples.first[edge], end = sample + samples.count[edge]; sample < end; sample++) {
        const x = samples.x[sample];
        const y = samples.y[sample];
        if (wave.cost >= this.cost[sample] || !covers(wave, x, y)) continue;
        const cost = wave.cost + field.rate[polygon] * magnitude(x - wave.x, y - wave.y);
        if (cost >= this.cost[sample] - LEAST_GAIN) continue;
        this.cost[sample] = cost;
        this.best[sample] = wave;
        // No route gains by going back through the edge that a cheaper one has come in by.
        if (cost <= this.cost[samples.twinOf(sample)] + LEAST_GAIN) this.queue.push(sample, cost);
      }
      edge = next[edge];
    } while (edge !== firstEdge[polygon]);
  }

  /** Takes the cheapest sample from the queue, and sends its wave on into the next polygon. */
  step(): void {
    const { samples, field, queue } = this;
    const { mesh, rate } = field;
    const cost = queue.peekValue();
    const sample = queue.pop() ?? 0;
    const wave = this.best[sample];
    if (!wave || cost !== this.cost[sample]) return;
    const edge = samples.edge[sample];
    const beyond = mesh.polygonOf[mesh.twin[edge]];
    const isFirst = !this.waves[beyond];
    const goesStraight = rate[beyond] === rate[mesh.polygonOf[edge]];
    const gain = this.cost[samples.twinOf(sample)] - cost;
    if (gain < -LEAST_GAIN) return;

    if (goesStraight && !this.passed[edge]?.includes(wave)) {
      const onward = waveThrough(wave, mesh.startOf(edge), mesh.endOf(edge));
      this.passed[edge] ??= [];
      this.passed[edge].push(wave);
      if (onward) this.add(beyond, onward);
    }
    const coversSample = (each: number) => covers(wave, samples.x[each], samples.y[each]);
    const isInMidWave =
      goesStraight && !samples.isAtEnd(sample) && coversSample(sample - 1) && coversSample(sample + 1);
    const [x, y] = [samples.x[sample], samples.y[sample]];
    const isRepeat = (other: Wave) => !other.cone && other.x === x && other.y === y && other.cost <= cost + LEAST_GAIN;
    if (!isFirst && (isInMidWave || this.waves[beyond]?.some(isRepeat))) return;
    this.add(beyond, { x, y, cost, length: wave.length + magnitude(x - wave.x, y - wave.y), cone: null });
  }
}

function linksByPolygon(links: readonly DirectedLink[], field: CostField): Map<number, DirectedLink[]> {
  const byPolygon = new Map<number, DirectedLink[]>();
  for (const link of links.filter(({ from }) => from.field === field)) {
    for (const polygon of link.from.polygons) byPolygon.set(polygon, [...(byPolygon.get(polygon) ?? []), link]);
  }
  return byPolygon;
}

/** Null if the start has no ground near it. */
export function* findReach(space: WalkableSpace, start: Point): Sliced<Reach | null> {
  const starts = space.snap(start).filter(isOpenMeshPoint);
  if (!starts.length) return null;
  /** The start, and the far ends of links. */
  const landings = new FlatQueue<{ at: MeshPoint } & Arrival>();
  const linkCosts = new Map<DirectedLink, number>();
  const floods = space.fields.map((field) => {
    const links = linksByPolygon(space.links, field);
    return new Flood(field, (polygon, wave) => {
      for (const link of links.get(polygon) ?? []) {
        const { from, bends, to } = link;
        const cost = costAt([wave], field.rate[polygon], from.x, from.y) + link.cost;
        if (cost >= (linkCosts.get(link) ?? Infinity) - LEAST_GAIN) continue;
        linkCosts.set(link, cost);
        landings.push({ at: to, cost, length: wave.length + lineLength([wave, from, ...bends, to]) }, cost);
      }
    });
  });
  for (const at of starts) landings.push({ at, cost: 0, length: 0 }, 0);

  const sampleCount = floods.reduce((sum, { cost }) => sum + cost.length, 0);
  for (let steps = 1; ; steps++) {
    let next: Flood | null = null;
    let least = landings.peekValue() ?? Infinity;
    for (const flood of floods) {
      const cost = flood.queue.peekValue() ?? Infinity;
      if (cost < least) [next, least] = [flood, cost];
    }
    if (next) next.step();
    else {
      const landing = landings.pop();
      if (!landing) break;
      const { at, cost, length } = landing;
      const flood = floods[space.fields.indexOf(at.field)];
      for (const polygon of at.polygons) flood.add(polygon, { x: at.x, y: at.y, cost, length, cone: null });
    }
    if (steps % STEPS_PER_YIELD === 0) yield steps / (steps + sampleCount / 2);
  }

  let longest = 0;
  for (const { field, waves } of floods) {
    for (const [polygon, own] of waves.entries()) {
      if (polygon % STEPS_PER_YIELD === 0) yield 1;
      if (!own) continue;
      for (const { x, y } of field.mesh.pointsOf(polygon)) {
        longest = Math.max(longest, lengthAt(own, field.rate[polygon], x, y));
      }
    }
  }
  return { waves: new Map(floods.map(({ field, waves }) => [field, waves])), longest };
}

/** Null where the body cannot get. */
export function arrivalAt(reach: Reach, { x, y }: Point): Arrival | null {
  let best: Arrival | null = null;
  for (const [field, byPolygon] of reach.waves) {
    const [polygon] = meshPointAt(field, { x, y })?.polygons ?? [];
    const waves = byPolygon[polygon];
    if (!waves) continue;
    const cost = costAt(waves, field.rate[polygon], x, y);
    if (!best || cost < best.cost) best = { cost, length: lengthAt(waves, field.rate[polygon], x, y) };
  }
  return best;
}
