import { distanceToBox } from '../geometry/box.ts';
import type { OrderType, UnitDefinition } from '../scene/npcs/behaviours.ts';
import type { Cast } from './actor.ts';
import { Actor, type NpcUnit, siteOf, type Target, targetOf } from './actor.ts';
import { areaNameAt, pointOf } from './stage/site.ts';
import type { Npc, Order, Place } from './types.ts';
import { ValueStore } from './values.ts';
import { canWalk, firstTeleport } from './walking/teleport-route.ts';

/** The unit that a game holds. */
export class LiveUnit implements NpcUnit {
  readonly values = new ValueStore();
  private orderTypes: readonly OrderType[] = [];

  constructor(
    private readonly cast: Cast,
    readonly name: string,
  ) {}

  get members(): Actor[] {
    return this.cast.npcs.filter(({ unit }) => unit === this);
  }

  define({ values, orders }: UnitDefinition): void {
    this.values.define(values);
    this.orderTypes = orders;
  }

  order(name: string, given?: Place | Npc): Order {
    const { cast, members } = this;
    const target = given ? targetOf(cast, given, cast.stages.home, "order's target") : null;
    const site = target && siteOf(target);
    const order = {
      time: cast.time,
      unit: this.name,
      name,
      target: site && { ...pointOf(site), scene: site.stage.name, ...(target instanceof Actor && { npc: target.id }) },
      refusal: this.refusal(name, target),
    };
    cast.announce({ type: 'order', order, time: cast.time });
    for (const { mind } of order.refusal ? [] : members) {
      mind.order = target;
      mind.hear(name, null);
    }
    return order;
  }

  private refusal(name: string, target: Target | null): string | null {
    const type = this.orderTypes.find((each) => each.name === name);
    if (!type) return `The unit "${this.name}" has no order "${name}".`;
    if (!this.members.length) return `The unit "${this.name}" has no members.`;
    if (type.target === 'none') return target && `"${name}" takes no target.`;
    if (type.target === 'npc' && !(target instanceof Actor)) return `"${name}" needs an NPC as its target.`;
    if (!target) return `"${name}" needs a target.`;
    if (type.status && !(target instanceof Actor && target.statuses.has(type.status))) {
      return `"${name}" needs a target that is ${type.status}.`;
    }
    const site = siteOf(target);
    if (distanceToBox(site, site.stage.navScene.scene.bounds) > 0) return 'The target lies outside the scene.';
    const area = areaNameAt(site);
    if (type.areas.length && !type.areas.includes(area)) {
      return `"${name}" needs a target on ${type.areas.join(' or ')}, not on ${area}.`;
    }
    const canGo = ({ unitRole, walker }: Actor) =>
      unitRole === type.reachableBy && (canWalk(walker, walker.site, site) || firstTeleport(walker, site) !== null);
    if (type.reachableBy && !this.members.some(canGo)) return `No ${type.reachableBy} can reach the target.`;
    return null;
  }
}
