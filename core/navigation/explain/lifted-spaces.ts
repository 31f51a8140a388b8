// A body's walkable space with one kind of restriction taken away.
import { newFilter, type QueryFilter } from '../query-filter.ts';
import { type WalkableSpace, walkableSpaceFor } from '../walkable-space/walkable-space.ts';

/** Ids that no surface of a project has. */
const [ALL_GROUND, ALL_AIR] = [-1, -2];

export function changed({ navScene, filter }: WalkableSpace, changes: Partial<QueryFilter>): WalkableSpace {
  return walkableSpaceFor(navScene, newFilter({ ...filter, ...changes }));
}

/** For a point, on one mesh of every area type. Those outside the body's surfaces are forbidden. */
export function onAnyGround(space: WalkableSpace): WalkableSpace {
  const { surfaces } = space.filter;
  const areas = space.navScene.project.areaTypes.map(({ id }) => id);
  const isOwn = (area: number) => surfaces.some((surface) => surface.areas.includes(area));
  const overSolids = surfaces.every((surface) => surface.overSolids);
  return changed(space, {
    radius: 0,
    surfaces: [{ id: overSolids ? ALL_AIR : ALL_GROUND, name: '', areas, overSolids }],
    rates: new Map(areas.map((area) => [area, isOwn(area) ? 1 : Infinity])),
    unlocked: true,
  });
}

/** For a point, on the body's own ground with every solid gone. */
export function withoutSolids(space: WalkableSpace): WalkableSpace {
  const { surfaces } = space.filter;
  return changed(space, {
    radius: 0,
    surfaces: surfaces.map((surface) => ({ ...surface, id: ALL_AIR - surface.id, overSolids: true })),
    rates: new Map(surfaces.flatMap(({ areas }) => areas.map((area) => [area, 1]))),
  });
}
