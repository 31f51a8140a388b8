import { newObjectLayer, newProject, newScene, newTileLayer } from '../../../core/scene/defaults.ts';
import type { Project, Scene } from '../../../core/scene/project.ts';

const [COLUMNS, ROWS] = [48, 32];

/** A scene that is ready to be drawn on. */
export function starterScene(id: number, name: string): Scene {
  return { ...newScene(id, name, COLUMNS, ROWS), layers: [newTileLayer(1, 'Ground'), newObjectLayer(2, 'Objects')] };
}

/** A new project's name. The first save replaces it with the folder's name. */
export const UNTITLED = 'Untitled';

export function starterProject(name = UNTITLED): Project {
  return newProject(name, [starterScene(1, 'Scene 1')]);
}

/** The editor always shows a scene, so a project with none is given one. */
export function withScene(project: Project): Project {
  return project.scenes.length ? project : { ...project, scenes: [starterScene(1, 'Scene 1')] };
}
