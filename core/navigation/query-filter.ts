import { entriesIn, namesIn } from '../arguments.ts';
import { findNamed, InputError } from '../errors.ts';
import { PLAIN_LINK_RATE } from '../scene/area-types.ts';
import type { AgentType, Project, Surface } from '../scene/project.ts';
import type { CostOptions } from './types.ts';

/** Where one body may go and at what cost: an agent type with a query's options applied. */
export interface QueryFilter {
  radius: number;
  surfaces: readonly Surface[];
  /** The cost of walking one map unit, by area type id. Infinity where it is forbidden. */
  rates: ReadonlyMap<number, number>;
  keys: ReadonlySet<string>;
  /** Treats every door as open and every link as enabled and allowed, to find what may ever be reachable. */
  unlocked: boolean;
  /** A cache key: equal for equal filters within one project. */
  signature: string;
}

/** The cost, for each unit of its length, of a link that has no cost of its own. */
export function linkRate({ linkArea }: Project, { rates }: QueryFilter): number {
  return (linkArea === undefined ? undefined : rates.get(linkArea)) ?? PLAIN_LINK_RATE;
}

export function newFilter({ radius, surfaces, rates, keys, unlocked }: Omit<QueryFilter, 'signature'>): QueryFilter {
  const signature = JSON.stringify([radius, surfaces.map(({ id }) => id), [...rates], [...keys].sort(), unlocked]);
  return { radius, surfaces, rates, keys, unlocked, signature };
}

export function filterFor(
  project: Project,
  agent: AgentType,
  { costs = {}, exclude, keys = [] }: CostOptions,
): QueryFilter {
  const idOf = (name: string) => findNamed(project.areaTypes, name, 'area type').id;
  const rates = new Map(project.areaTypes.map(({ id, cost }) => [id, agent.costs[id] ?? cost]));
  for (const [name, cost] of entriesIn(costs, 'costs')) {
    if (!(Number.isFinite(cost) && cost > 0)) {
      throw new InputError(`The cost of "${name}" must be a finite number above zero, not ${cost}.`);
    }
    rates.set(idOf(name), cost);
  }
  for (const id of exclude ? namesIn(exclude, 'exclude').map(idOf) : agent.forbiddenAreas) rates.set(id, Infinity);
  return newFilter({
    radius: agent.radius,
    surfaces: project.surfaces.filter(({ id }) => agent.surfaces.includes(id)),
    rates,
    keys: new Set([...agent.abilities, ...namesIn(keys, 'keys')]),
    unlocked: false,
  });
}
