import { newProject } from './defaults.ts';
import { nextSmallId } from './ids.ts';
import type { AreaType, Project, Surface } from './project.ts';
import { bindNames, objectNamesIn, spellElements, spellTargets } from './references/names.ts';
import type { Visitor } from './references/visitor.ts';
import { mapReferences, mapSettings } from './references/walk.ts';

const sameName = (a: { name: string }, b: { name: string }) => a.name.toLowerCase() === b.name.toLowerCase();

/** The project's surface for one of the import's: that of the same name, or else one that the user has renamed. */
function ownSurface(surface: Surface, current: Project, imported: Project): Surface | undefined {
  const isRenamed = (own: Surface) => own.id === surface.id && !imported.surfaces.some((each) => sameName(each, own));
  return current.surfaces.find((own) => sameName(own, surface)) ?? current.surfaces.find(isRenamed);
}

/** The project's area types with those that the import adds, and the project's id for each of the import's. */
function mergeAreaTypes(current: Project, imported: Project) {
  const plainCost = (areaType: AreaType) =>
    newProject('').areaTypes.find((each) => sameName(each, areaType))?.cost ?? 1;
  const areaTypes = [...current.areaTypes];
  const ids = new Map<number, number>();
  for (const theirs of imported.areaTypes) {
    const own =
      areaTypes.find((each) => sameName(each, theirs)) ??
      areaTypes.find(({ id }) => theirs.id === imported.linkArea && id === current.linkArea);
    const id = own?.id ?? nextSmallId([...areaTypes, ...(current.replacements ?? [])]);
    ids.set(theirs.id, id);
    if (!own) areaTypes.push({ ...theirs, id });
    else if (theirs.cost !== plainCost(theirs)) areaTypes[areaTypes.indexOf(own)] = { ...own, cost: theirs.cost };
  }
  return { areaTypes, ids };
}

/** A source may number its objects anew, so a behaviour's target goes by its name unless its address still fits. */
function followTargets(current: Project, imported: Project): Visitor {
  const [before, after] = [objectNamesIn(current), objectNamesIn(imported)];
  return {
    target(target, holder) {
      const fits = 'objects' in target && target.objects.every((address) => before(address) === after(address));
      return fits ? target : (spellTargets(before).target?.(target, holder) ?? null);
    },
  };
}

/**
 * A new import of a project's source, with what the user has set up in Polku. The map decides the scenes, the
 * tilesets and any cost that it sets. The project's own types keep their ids.
 */
export function withReimport(current: Project, imported: Project): Project {
  const { areaTypes, ids } = mergeAreaTypes(current, imported);
  const surfaceIds = new Map(imported.surfaces.map((each) => [each.id, ownSurface(each, current, imported)?.id]));
  const { scenes, tilesets, surfaces } = mapReferences(imported, {
    ...spellElements(imported),
    scene: undefined,
    areaType: (id) => ids.get(Number(id)) ?? id,
    surface: (id) => surfaceIds.get(Number(id)) ?? null,
  });
  const isNew = (area: number) => !current.areaTypes.some(({ id }) => id === area);
  const newAreasOf = (own: Surface) => surfaces.find(({ id }) => surfaceIds.get(id) === own.id)?.areas.filter(isNew);
  return bindNames({
    ...mapSettings(current, followTargets(current, imported)),
    tilesets,
    scenes,
    source: imported.source,
    ...(imported.foreign && { foreign: imported.foreign }),
    properties: imported.properties.length ? imported.properties : current.properties,
    areaTypes,
    surfaces: current.surfaces.map((own) => ({ ...own, areas: [...own.areas, ...(newAreasOf(own) ?? [])] })),
  });
}
