import { magnitude } from '../../geometry/point.ts';
import { NOWHERE } from '../../navigation/ground/locate.ts';
import type { Body } from './body.ts';
import { demandWay, forbidCrush, giveWay, separate, sidestep } from './encounters.ts';
import { advance, aim } from './motion.ts';
import { Pairs } from './pairs.ts';
import { Slider } from './slide.ts';

const SEPARATION_ROUNDS = 3;
/** A pushed body moves at most this much faster than it can walk. */
const FASTEST_SHOVE = 1.15;

/** Moves the bodies of one scene by a tick: each along its route, apart from the others and on its mesh. */
export class Crowd {
  private readonly bodies: Body[] = [];
  private count = 0;
  private readonly pairs = new Pairs();
  private readonly slider = new Slider();

  tick(members: readonly { body: Body }[], seconds: number): void {
    const { bodies, pairs, slider } = this;
    let count = 0;
    for (const { body } of members) {
      const pace = body.hasRoute ? body.speed : 0;
      body.velocityX = body.headingX * pace;
      body.velocityY = body.headingY * pace;
      if (body.polygon === NOWHERE) continue;
      bodies[count++] = body;
      aim(body, seconds);
      giveWay(body);
    }
    this.count = count;
    pairs.find(bodies, count);
    for (let i = 0; i < pairs.length; i += 2) {
      const a = bodies[pairs.indexes[i]];
      const b = bodies[pairs.indexes[i + 1]];
      sidestep(a, b);
      if (a.clout > b.clout) demandWay(a, b);
      else if (b.clout > a.clout) demandWay(b, a);
    }
    for (let i = 0; i < count; i++) {
      const body = bodies[i];
      if (body.field) advance(body, body.field, slider, seconds);
    }
    for (let round = 0; round < SEPARATION_ROUNDS && this.anyPair(separate); round++) this.returnToMesh(seconds);
    // This ends, since each round leaves at least one more body where it stood.
    while (this.anyPair(forbidCrush));
    for (let i = 0; i < count; i++) {
      const body = bodies[i];
      body.velocityX = (body.to.x - body.x) / seconds;
      body.velocityY = (body.to.y - body.y) / seconds;
      body.x = body.to.x;
      body.y = body.to.y;
      body.polygon = body.to.polygon;
    }
  }

  /** Visits every pair, whatever the answers. */
  private anyPair(visit: (a: Body, b: Body) => boolean): boolean {
    const { bodies } = this;
    const { indexes, length } = this.pairs;
    let any = false;
    for (let i = 0; i < length; i += 2) if (visit(bodies[indexes[i]], bodies[indexes[i + 1]])) any = true;
    return any;
  }

  /** Makes each shoved body's move again from its start, which no push can take through a wall. */
  private returnToMesh(seconds: number): void {
    for (let i = 0; i < this.count; i++) {
      const body = this.bodies[i];
      if (!body.isShoved || !body.field) continue;
      const { to } = body;
      const dx = to.x - body.x;
      const dy = to.y - body.y;
      const share = Math.min(1, (FASTEST_SHOVE * body.speed * seconds) / (magnitude(dx, dy) || 1));
      to.x = body.x;
      to.y = body.y;
      to.polygon = body.polygon;
      this.slider.slide(body.field, to, body.x + dx * share, body.y + dy * share);
      body.isShoved = false;
      body.hasStrayed = true;
    }
  }
}
