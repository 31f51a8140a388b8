// Renaming and removing agent types, area types and surfaces. Whatever used one is handed to its heir.
import { InputError } from '../../errors.ts';
import type { CellGrid } from '../cells.ts';
import { placedObjects } from '../layers.ts';
import type { ImportRule, Project } from '../project.ts';
import { changeEveryLayer, changeEveryRole, changeEveryScene, changeEveryTile, withField } from './everywhere.ts';
import { elementWithId, type Named, renamed } from './names.ts';
import { withNpcAreaName } from './npc-areas.ts';
import { mapShared } from './scenes.ts';

function succession<T extends Named>(elements: readonly T[], id: number, heirId: number, noun: string) {
  if (id === heirId) throw new InputError(`Another ${noun} must take the place of the one that is deleted.`);
  const [gone, heir] = [elementWithId(elements, id, noun), elementWithId(elements, heirId, noun)];
  return { gone, heir, rest: elements.filter((element) => element !== gone) };
}

function withAgentName(project: Project, oldName: string, name: string): Project {
  return changeEveryRole(project, (role) =>
    (role.kind === 'spawn' || role.kind === 'route') && role.agent === oldName ? { ...role, agent: name } : role,
  );
}

export function renameAgentType(project: Project, id: number, name: string): Project {
  const { oldName, elements: agentTypes } = renamed(project.agentTypes, id, name, 'agent type');
  return withAgentName({ ...project, agentTypes }, oldName, name);
}

export function removeAgentType(project: Project, id: number, heirId: number): Project {
  const { gone, heir, rest } = succession(project.agentTypes, id, heirId, 'agent type');
  const handed = withAgentName({ ...project, agentTypes: rest }, gone.name, heir.name);
  // An object that names no agent type means the first.
  return gone === project.agentTypes[0] && heir !== rest[0] ? withAgentName(handed, '', heir.name) : handed;
}

/** Behaviours and the choices of an import give area types by name. */
function withAreaName(project: Project, oldName: string, name: string): Project {
  const { source, npcs, scenes } = project;
  const isItemTag = scenes.some(({ layers }) =>
    placedObjects(layers).some(({ object: { role } }) => role.kind === 'item' && role.tags.includes(oldName)),
  );
  const inRule = (rule: ImportRule) =>
    rule.area?.toLowerCase() === oldName.toLowerCase() ? { ...rule, area: name } : rule;
  return {
    ...project,
    ...(source && { source: { ...source, rules: source.rules.map(inRule) } }),
    ...(npcs && { npcs: withNpcAreaName(npcs, oldName, name, !isItemTag) }),
  };
}

export function renameAreaType(project: Project, id: number, name: string): Project {
  const { oldName, elements: areaTypes } = renamed(project.areaTypes, id, name, 'area type');
  return withAreaName({ ...project, areaTypes }, oldName, name);
}

function repainted(grid: CellGrid, from: number, to: number): CellGrid {
  const changed = Object.entries(grid)
    .filter(([, chunk]) => chunk.includes(from))
    .map(([key, chunk]) => [key, chunk.map((area) => (area === from ? to : area))]);
  return changed.length ? { ...grid, ...Object.fromEntries(changed) } : grid;
}

/** Its ground becomes the heir's, under the heir's own rules: surfaces and agent types only forget it. */
export function removeAreaType(project: Project, id: number, heirId: number): Project {
  const { gone, heir, rest } = succession(project.areaTypes, id, heirId, 'area type');
  const handed = (area: number) => (area === id ? heirId : area);
  const others = (areas: number[]) => areas.filter((area) => area !== id);
  let next: Project = {
    ...project,
    areaTypes: rest,
    surfaces: project.surfaces.map((surface) => ({ ...surface, areas: others(surface.areas) })),
    agentTypes: project.agentTypes.map((agent) => ({
      ...agent,
      costs: Object.fromEntries(Object.entries(agent.costs).filter(([area]) => Number(area) !== id)),
      forbiddenAreas: others(agent.forbiddenAreas),
    })),
  };
  next = changeEveryScene(next, (scene) => {
    const painted = withField(scene, 'paintedAreas', repainted(scene.paintedAreas, id, heirId));
    return withField(painted, 'defaultArea', handed(scene.defaultArea));
  });
  next = changeEveryLayer(next, (layer) =>
    layer.kind === 'tiles' && layer.area === id ? { ...layer, area: heirId } : layer,
  );
  next = changeEveryTile(next, (tile) => (tile.area === id ? { ...tile, area: heirId } : tile));
  next = changeEveryRole(next, (role) => {
    if (role.kind === 'area') return withField(role, 'area', handed(role.area));
    if (role.kind !== 'border') return role;
    return withField(withField(role, 'fromArea', handed(role.fromArea)), 'toArea', handed(role.toArea));
  });
  return withAreaName(next, gone.name, heir.name);
}

export function renameSurface(project: Project, id: number, name: string): Project {
  return { ...project, surfaces: renamed(project.surfaces, id, name, 'surface').elements };
}

export function removeSurface(project: Project, id: number, heirId: number): Project {
  const { rest } = succession(project.surfaces, id, heirId, 'surface');
  const handed = <Id extends number | null>(surface: Id) => (surface === id ? heirId : surface);
  const agentTypes = mapShared(project.agentTypes, (agent) =>
    agent.surfaces.includes(id) ? { ...agent, surfaces: [...new Set(agent.surfaces.map(handed))] } : agent,
  );
  return changeEveryRole({ ...project, surfaces: rest, agentTypes }, (role) => {
    if (role.kind !== 'link') return role;
    return withField(withField(role, 'fromSurface', handed(role.fromSurface)), 'toSurface', handed(role.toSurface));
  });
}
