import { entriesIn, namesIn } from '../arguments.ts';
import { findNamed, InputError } from '../errors.ts';
import { AREA } from '../scene/defaults.ts';
import type { AgentType, Project, Surface } from '../scene/project.ts';
import type { CostOptions } from './types.ts';

/** Where one body may go and at what price: an agent type with a query's options applied. */
export interface Rules {
  radius: number;
  surfaces: readonly Surface[];
  /** The cost of walking one map unit, by area type id. Infinity where it is forbidden. */
  rates: ReadonlyMap<number, number>;
  keys: ReadonlySet<string>;
  /** Takes every door as open and every link as switched on and allowed, as they may be at some time. */
  unlocked: boolean;
  /** Equal for equal rules within one project. */
  signature: string;
}

/** Of a link with no cost of its own, in a project that has removed the Jump area type. */
const FALLBACK_JUMP_RATE = 2;

export function jumpRate({ rates }: Rules): number {
  return rates.get(AREA.jump) ?? FALLBACK_JUMP_RATE;
}

export function newRules({ radius, surfaces, rates, keys, unlocked }: Omit<Rules, 'signature'>): Rules {
  const signature = JSON.stringify([radius, surfaces.map(({ id }) => id), [...rates], [...keys].sort(), unlocked]);
  return { radius, surfaces, rates, keys, unlocked, signature };
}

export function rulesFor(project: Project, agent: AgentType, { costs = {}, exclude, keys = [] }: CostOptions): Rules {
  const idOf = (name: string) => findNamed(project.areaTypes, name, 'area type').id;
  const rates = new Map(project.areaTypes.map(({ id, cost }) => [id, agent.costs[id] ?? cost]));
  for (const [name, cost] of entriesIn(costs, 'costs')) {
    if (!(Number.isFinite(cost) && cost > 0)) {
      throw new InputError(`The cost of "${name}" must be a finite number above zero, not ${cost}.`);
    }
    rates.set(idOf(name), cost);
  }
  for (const id of exclude ? namesIn(exclude, 'exclude').map(idOf) : agent.forbiddenAreas) rates.set(id, Infinity);
  return newRules({
    radius: agent.radius,
    surfaces: project.surfaces.filter(({ id }) => agent.surfaces.includes(id)),
    rates,
    keys: new Set([...agent.abilities, ...namesIn(keys, 'keys')]),
    unlocked: false,
  });
}
