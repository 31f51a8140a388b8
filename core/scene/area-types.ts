import { nextId, SURFACE } from './defaults.ts';
import type { AreaType, Project, Surface } from './project.ts';

/** Far enough apart to tell neighbours from each other over most tile art. */
const NEW_AREA_COLORS = ['#f97316', '#ec4899', '#a3e635', '#818cf8', '#facc15', '#14b8a6', '#fb7185', '#a8a29e'];

/** The surface that new area types and agent types join: land, or the first if the project has removed it. */
export function homeSurface({ surfaces }: Pick<Project, 'surfaces'>): Surface {
  return surfaces.find(({ id }) => id === SURFACE.land) ?? surfaces[0];
}

/** Adds an area type to the project, to land, and to every surface that passes over solids. */
export function withAreaType(project: Project, name: string, cost = 1): { project: Project; areaType: AreaType } {
  const id = nextId(project.areaTypes);
  const areaType = { id, name, color: NEW_AREA_COLORS[(id - 1) % NEW_AREA_COLORS.length], cost };
  const home = homeSurface(project);
  const surfaces = project.surfaces.map((surface) =>
    surface === home || surface.overSolids ? { ...surface, areas: [...surface.areas, id] } : surface,
  );
  return { project: { ...project, areaTypes: [...project.areaTypes, areaType], surfaces }, areaType };
}
