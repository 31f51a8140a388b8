import { newProject, nextId } from './defaults.ts';
import type { AreaType, Project } from './project.ts';

const sameName = (a: AreaType, b: AreaType) => a.name.toLowerCase() === b.name.toLowerCase();

/**
 * A new import of a project's source, with what the user has set up in Polku. The map decides the scenes, the
 * tilesets and any cost that it sets. Its scenes use its own area type ids, so the project's are renumbered to suit.
 */
export function withReimport(current: Project, imported: Project): Project {
  const plainCost = (areaType: AreaType) =>
    newProject('').areaTypes.find((each) => sameName(each, areaType))?.cost ?? 1;
  const areaTypes = [...imported.areaTypes];
  const newIds = new Map<number, number>();
  for (const own of current.areaTypes) {
    const index = areaTypes.findIndex((each) => sameName(each, own));
    const match = areaTypes[index];
    const id = match?.id ?? nextId(areaTypes);
    newIds.set(own.id, id);
    if (!match) areaTypes.push({ ...own, id });
    else areaTypes[index] = { ...own, id, cost: match.cost === plainCost(match) ? own.cost : match.cost };
  }
  const renumbered = (ids: number[]) => ids.map((id) => newIds.get(id) ?? id);

  const kept = new Set(newIds.values());
  const newAreasOf = (surfaceId: number) =>
    imported.surfaces.find(({ id }) => id === surfaceId)?.areas.filter((id) => !kept.has(id)) ?? [];
  return {
    ...current,
    tilesets: imported.tilesets,
    scenes: imported.scenes,
    source: imported.source,
    ...(imported.foreign && { foreign: imported.foreign }),
    properties: imported.properties.length ? imported.properties : current.properties,
    areaTypes,
    surfaces: current.surfaces.map((surface) => ({
      ...surface,
      areas: [...renumbered(surface.areas), ...newAreasOf(surface.id)],
    })),
    agentTypes: current.agentTypes.map((agent) => ({
      ...agent,
      costs: Object.fromEntries(Object.entries(agent.costs).map(([id, cost]) => [newIds.get(Number(id)) ?? id, cost])),
      forbiddenAreas: renumbered(agent.forbiddenAreas),
    })),
  };
}
