import { magnitude } from '../../geometry/point.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import { demandWay, giveWay, preventOverlap, separate, sidestep } from './avoidance.ts';
import type { Body } from './body.ts';
import { advance, setDesiredVelocity } from './motion.ts';
import { NeighbourPairs } from './neighbour-pairs.ts';
import { Slider } from './slide.ts';

const SEPARATION_ROUNDS = 3;
/** The top speed of a pushed body, as a multiple of its own top speed. */
const FASTEST_PUSH = 1.15;

function mayTouch(a: Body, b: Body, seconds: number): boolean {
  const reach = a.radius + b.radius + FASTEST_PUSH * (a.speed + b.speed) * seconds;
  return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y) <= reach * reach;
}

/** Moves the bodies of one scene by a tick: each along its route, apart from the others and on its mesh. */
export class Crowd {
  private readonly bodies: Body[] = [];
  private count = 0;
  private readonly pairs = new NeighbourPairs();
  private readonly slider = new Slider();

  tick(members: readonly { body: Body }[], seconds: number): void {
    const { bodies, pairs, slider } = this;
    let count = 0;
    for (const { body } of members) {
      const speed = body.hasRoute ? body.speed : 0;
      body.velocityX = body.headingX * speed;
      body.velocityY = body.headingY * speed;
      if (body.polygon === NOWHERE) continue;
      bodies[count++] = body;
      setDesiredVelocity(body, seconds);
      giveWay(body);
    }
    this.count = count;
    pairs.find(bodies, count);
    const { indexes } = pairs;
    let kept = 0;
    for (let i = 0; i < pairs.length; i += 2) {
      const a = bodies[indexes[i]];
      const b = bodies[indexes[i + 1]];
      sidestep(a, b);
      if (a.priority > b.priority) demandWay(a, b);
      else if (b.priority > a.priority) demandWay(b, a);
      // The rounds of separation look only at these, which in a dense crowd are a quarter of the pairs.
      if (!mayTouch(a, b, seconds)) continue;
      indexes[kept++] = indexes[i];
      indexes[kept++] = indexes[i + 1];
    }
    pairs.length = kept;
    for (let i = 0; i < count; i++) {
      const body = bodies[i];
      if (body.field) advance(body, body.field, slider, seconds);
    }
    for (let round = 0; round < SEPARATION_ROUNDS && this.anyPair(separate); round++) this.returnToMesh(seconds);
    // This ends, since each round leaves at least one more body where it stood.
    while (this.anyPair(preventOverlap));
    for (let i = 0; i < count; i++) {
      const body = bodies[i];
      body.velocityX = (body.to.x - body.x) / seconds;
      body.velocityY = (body.to.y - body.y) / seconds;
      body.x = body.to.x;
      body.y = body.to.y;
      body.polygon = body.to.polygon;
    }
  }

  /** Whether `visit` is true for any pair. It always visits all pairs. */
  private anyPair(visit: (a: Body, b: Body) => boolean): boolean {
    const { bodies } = this;
    const { indexes, length } = this.pairs;
    let any = false;
    for (let i = 0; i < length; i += 2) if (visit(bodies[indexes[i]], bodies[indexes[i + 1]])) any = true;
    return any;
  }

  /** Repeats each pushed body's move as a slide from its start, so that no push takes it through a wall. */
  private returnToMesh(seconds: number): void {
    for (let i = 0; i < this.count; i++) {
      const body = this.bodies[i];
      if (!body.isPushed || !body.field) continue;
      const { to } = body;
      const dx = to.x - body.x;
      const dy = to.y - body.y;
      const share = Math.min(1, (FASTEST_PUSH * body.speed * seconds) / (magnitude(dx, dy) || 1));
      to.x = body.x;
      to.y = body.y;
      to.polygon = body.polygon;
      this.slider.slide(body.field, to, body.x + dx * share, body.y + dy * share);
      body.isPushed = false;
      body.isOffRoute = true;
    }
  }
}
