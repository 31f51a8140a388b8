import type { AreaType, Project, Surface } from './project.ts';

/** Far enough apart to tell neighbours from each other over most tile art. */
const NEW_AREA_COLORS = ['#f97316', '#ec4899', '#a3e635', '#818cf8', '#facc15', '#14b8a6', '#fb7185', '#a8a29e'];

/** The cost of a link for each unit of its length, in a project where no area type prices links. */
export const PLAIN_LINK_RATE = 2;

/** The surface that new area types and agent types join. In a new project it is land. */
export function homeSurface({ surfaces, homeSurface }: Pick<Project, 'surfaces' | 'homeSurface'>): Surface {
  return surfaces.find(({ id }) => id === homeSurface) ?? surfaces[0];
}

/** The ids of the area types, such as Not Walkable, that only a surface which passes over solids can hold. */
export function holeAreas({ areaTypes, surfaces }: Pick<Project, 'areaTypes' | 'surfaces'>): number[] {
  const isGround = (id: number) => surfaces.some(({ areas, overSolids }) => !overSolids && areas.includes(id));
  return areaTypes.map(({ id }) => id).filter((id) => !isGround(id));
}

/** Adds an area type to the project, to its home surface, and to every surface that passes over solids. */
export function withAreaType(project: Project, id: number, name: string, cost = 1): Project {
  const color = NEW_AREA_COLORS[project.areaTypes.length % NEW_AREA_COLORS.length];
  const areaType: AreaType = { id, name, color, cost };
  const home = homeSurface(project);
  const surfaces = project.surfaces.map((surface) =>
    surface === home || surface.overSolids ? { ...surface, areas: [...surface.areas, id] } : surface,
  );
  return { ...project, areaTypes: [...project.areaTypes, areaType], surfaces };
}
