import { AREA, newProject, nextId } from './defaults.ts';
import type { Layer } from './layers.ts';
import type { AreaType, Project, Surface } from './project.ts';

type Named = { name: string };

const sameName = (a: Named, b: Named) => a.name.toLowerCase() === b.name.toLowerCase();

/** The project's surface for one of the import's: that of the same name, or else one that the user has renamed. */
function ownSurface(surface: Surface, current: Project, imported: Project): Surface | undefined {
  const isRenamed = (own: Surface) => own.id === surface.id && !imported.surfaces.some((each) => sameName(each, own));
  return current.surfaces.find((own) => sameName(own, surface)) ?? current.surfaces.find(isRenamed);
}

/** Where among `imported` an area type of the project is. Jump prices links by its id, and so stays under any name. */
function placeAmong(imported: readonly AreaType[], own: AreaType, current: Project): number {
  const named = imported.findIndex((each) => sameName(each, own));
  if (named >= 0 || own.id !== AREA.jump) return named;
  return imported.findIndex((each) => each.id === AREA.jump && !current.areaTypes.some((one) => sameName(one, each)));
}

/** An end whose surface the project has removed lies on any that holds it. */
function withLinkSurfaces(layer: Layer, ids: ReadonlyMap<number | null, number | undefined>): Layer {
  if (layer.kind === 'group') return { ...layer, layers: layer.layers.map((child) => withLinkSurfaces(child, ids)) };
  if (layer.kind !== 'objects') return layer;
  const objects = layer.objects.map((object) => {
    const { role } = object;
    if (role.kind !== 'link') return object;
    const [fromSurface, toSurface] = [role.fromSurface, role.toSurface].map((id) => ids.get(id) ?? null);
    return { ...object, role: { ...role, fromSurface, toSurface } };
  });
  return { ...layer, objects };
}

/**
 * A new import of a project's source, with what the user has set up in Polku. The map decides the scenes, the
 * tilesets and any cost that it sets. Its scenes use its own area type ids, so the project's are renumbered to suit.
 */
export function withReimport(current: Project, imported: Project): Project {
  const plainCost = (areaType: Named) => newProject('').areaTypes.find((each) => sameName(each, areaType))?.cost ?? 1;
  const areaTypes = [...imported.areaTypes];
  const newIds = new Map<number, number>();
  for (const own of current.areaTypes) {
    const index = placeAmong(areaTypes, own, current);
    const match = areaTypes[index];
    const id = match?.id ?? nextId(areaTypes);
    newIds.set(own.id, id);
    if (!match) areaTypes.push({ ...own, id });
    else areaTypes[index] = { ...own, id, cost: match.cost === plainCost(match) ? own.cost : match.cost };
  }
  const renumbered = (ids: number[]) => ids.map((id) => newIds.get(id) ?? id);

  const kept = new Set(newIds.values());
  const surfaceIds = new Map(imported.surfaces.map((each) => [each.id, ownSurface(each, current, imported)?.id]));
  const newAreasOf = (surfaceId: number) =>
    imported.surfaces.find(({ id }) => surfaceIds.get(id) === surfaceId)?.areas.filter((id) => !kept.has(id)) ?? [];
  return {
    ...current,
    tilesets: imported.tilesets,
    scenes: imported.scenes.map((scene) => ({
      ...scene,
      layers: scene.layers.map((layer) => withLinkSurfaces(layer, surfaceIds)),
    })),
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
