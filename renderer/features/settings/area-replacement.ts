// What to offer in place of a deleted area type, and what changes with it.
import type { AreaType, Project, Surface } from '../../../core/scene/project.ts';
import type { Named } from '../../../core/scene/references/reference.ts';

/** Those that include the one area type and not the other. */
const surfacesWithOnly = (surfaces: readonly Surface[], one: Named, other: Named) =>
  surfaces.filter(({ areas }) => areas.includes(one.id) && !areas.includes(other.id));

/** The first that is ground on the most of its surfaces and the fewest others, if possible not the one for links. */
export function mostAlikeArea({ surfaces, linkArea }: Project, gone: AreaType, others: readonly AreaType[]): AreaType {
  const lost = (area: Named) => surfacesWithOnly(surfaces, gone, area).length;
  const gained = (area: Named) => surfacesWithOnly(surfaces, area, gone).length;
  const pricesLinks = ({ id }: Named) => Number(id === linkArea);
  return others.toSorted((a, b) => lost(a) - lost(b) || gained(a) - gained(b) || pricesLinks(a) - pricesLinks(b))[0];
}

const listing = (sentence: string, elements: readonly { name: string }[]) =>
  elements.length ? [`${sentence}: ${elements.map(({ name }) => name).join(', ')}.`] : [];

/** The ground takes the replacement's bans, costs and surfaces, and those of the deleted type go. */
export function areaReplacementNote(
  { linkArea, agentTypes, surfaces }: Project,
  gone: AreaType,
  next: AreaType,
): string[] {
  const forbidding = (one: Named, other: Named) =>
    agentTypes.filter(({ forbiddenAreas: areas }) => areas.includes(one.id) && !areas.includes(other.id));
  const ownCosts = agentTypes
    .filter(({ costs }) => gone.id in costs)
    .map(({ name, costs }) => ({ name: `${name} (${costs[gone.id]})` }));
  const pricesLinks = gone.id === linkArea;
  const what = pricesLinks ? 'that ground and such links' : 'that ground';
  return [
    `Its painted cells, shapes, tiles and layers, in every scene, become ${next.name}.`,
    ...(gone.cost === next.cost ? [] : [`That ground will cost ${next.cost} in place of ${gone.cost}.`]),
    ...(pricesLinks
      ? [`Links with no cost of their own are priced by ${gone.name}. They will be priced by ${next.name}.`]
      : []),
    ...listing(
      `These are forbidden ${gone.name} but not ${next.name}, so ${what} will open to them`,
      forbidding(gone, next),
    ),
    ...listing(`These are forbidden ${next.name}, so ${what} will close to them`, forbidding(next, gone)),
    ...listing(`These have their own cost for ${gone.name}, which will be lost`, ownCosts),
    ...listing('That ground will become a wall on these surfaces', surfacesWithOnly(surfaces, gone, next)),
    ...listing('That ground will no longer be a wall on these surfaces', surfacesWithOnly(surfaces, next, gone)),
  ];
}
