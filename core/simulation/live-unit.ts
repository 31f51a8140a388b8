import { distanceToBox } from '../geometry/box.ts';
import { finish, WorkMeter } from '../navigation/search/work-meter.ts';
import type { OrderType, UnitDefinition } from '../scene/npcs/behaviours.ts';
import type { SimulationContext } from './live-npc.ts';
import { LiveNpc, locationOf, type NpcUnit, type Target, targetOf } from './live-npc.ts';
import { areaNameAt, pointOf } from './scenes/location.ts';
import type { Npc, Order, Place } from './types.ts';
import { ValueStore } from './values.ts';
import { canWalk, firstExit } from './walking/exit-route.ts';

/** The unit that a game holds. */
export class LiveUnit implements NpcUnit {
  readonly values = new ValueStore();
  private orderTypes: readonly OrderType[] = [];

  constructor(
    private readonly simulation: SimulationContext,
    readonly name: string,
  ) {}

  get members(): LiveNpc[] {
    return this.simulation.npcs.filter(({ unit }) => unit === this);
  }

  define({ values, orders }: UnitDefinition): void {
    this.values.define(values);
    this.orderTypes = orders;
  }

  order(name: string, given?: Place | Npc): Order {
    const { simulation, members } = this;
    const target = given ? targetOf(simulation, given, simulation.simScenes.home, "order's target") : null;
    const location = target && locationOf(target);
    const order = {
      time: simulation.time,
      unit: this.name,
      name,
      target: location && {
        ...pointOf(location),
        scene: location.simScene.name,
        ...(target instanceof LiveNpc && { npc: target.id }),
      },
      refusal: this.refusal(name, target),
    };
    simulation.emit({ type: 'order', order, time: simulation.time });
    for (const { blackboard } of order.refusal ? [] : members) {
      blackboard.order = target;
      blackboard.receive(name, null, true);
    }
    return order;
  }

  private refusal(name: string, target: Target | null): string | null {
    const type = this.orderTypes.find((each) => each.name === name);
    if (!type) return `The unit "${this.name}" has no order "${name}".`;
    if (!this.members.length) return `The unit "${this.name}" has no members.`;
    if (type.target === 'none') return target && `"${name}" takes no target.`;
    if (type.target === 'npc' && !(target instanceof LiveNpc)) return `"${name}" needs an NPC as its target.`;
    if (!target) return `"${name}" needs a target.`;
    if (type.status && !(target instanceof LiveNpc && target.statuses.has(type.status))) {
      return `"${name}" needs a target that is ${type.status}.`;
    }
    const location = locationOf(target);
    if (distanceToBox(location, location.simScene.navScene.scene.bounds) > 0)
      return 'The target lies outside the scene.';
    const area = areaNameAt(location);
    if (type.areas.length && !type.areas.includes(area)) {
      return `"${name}" needs a target on ${type.areas.join(' or ')}, not on ${area}.`;
    }
    const canGo = ({ unitRole, walker }: LiveNpc) =>
      unitRole === type.reachableBy &&
      (canWalk(walker, walker.location, location) || finish(firstExit(walker, location, new WorkMeter())) !== null);
    if (type.reachableBy && !this.members.some(canGo)) return `No ${type.reachableBy} can reach the target.`;
    return null;
  }
}
