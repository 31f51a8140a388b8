// What the user is working on: the view's ids, looked up in the document.

import { changeLayer } from '../../../core/scene/edits/layers.ts';
import { changeScene } from '../../../core/scene/edits/scenes.ts';
import { flattenLayers, type Layer, type PlacedLayer } from '../../../core/scene/layers.ts';
import type { AgentType, Project, Scene } from '../../../core/scene/project.ts';
import type { Tileset } from '../../../core/scene/tilesets.ts';
import { createDocument, type ProjectDocument } from '../document/document.ts';
import { createNotices, type Notices } from '../notices.ts';
import { createView, resetViewForScene, type View } from './view.ts';

/** The part of the editor that needs no window. Most tools and edits need only this. */
export interface Workbench {
  document: ProjectDocument;
  view: View;
  notices: Notices;
}

export function createWorkbench(project: Project): Workbench {
  return { document: createDocument(project), view: createView(), notices: createNotices() };
}

const chosen = <T extends { id: number }>(elements: T[], id: number | null): T | undefined =>
  elements.find((element) => element.id === id) ?? elements[0];

export function currentProject({ document }: Workbench): Project {
  return document.getState().project;
}

/** The editor gives a project a scene on opening it, and never removes the last. */
export function currentScene(bench: Workbench): Scene {
  const { scenes } = currentProject(bench);
  return chosen(scenes, bench.view.getState().sceneId) ?? scenes[0];
}

/** Changes when another scene comes into view, of this project or the next, and not on an edit. */
export function sceneKey(bench: Workbench): string {
  return `${bench.document.getState().firstRevision}/${currentScene(bench).id}`;
}

export function currentAgent(bench: Workbench): AgentType | undefined {
  return chosen(currentProject(bench).agentTypes, bench.view.getState().agentId);
}

export function currentTileset(bench: Workbench): Tileset | undefined {
  return chosen(currentProject(bench).tilesets, bench.view.getState().tilesetId);
}

/** The scene's layers: those that the user chose, latest first, then tile layers and the rest from the top down. */
export function layersByPreference(bench: Workbench): PlacedLayer[] {
  const { layerIds } = bench.view.getState();
  const rank = ({ layer, visible, locked }: PlacedLayer) => {
    const index = layerIds.indexOf(layer.id);
    return index >= 0 ? index : layerIds.length + (layer.kind === 'tiles' && visible && !locked ? 0 : 1);
  };
  return flattenLayers(currentScene(bench).layers)
    .reverse()
    .sort((a, b) => rank(a) - rank(b));
}

export function currentLayer(bench: Workbench): PlacedLayer | undefined {
  return layersByPreference(bench)[0];
}

/** Drops the selection of objects, so that the Properties panel shows the layer. */
export function chooseLayer({ view }: Workbench, layerId: number): void {
  const { layerIds, objectIds } = view.getState();
  if (objectIds.length) view.setState({ objectIds: [] });
  if (layerIds[0] !== layerId) view.setState({ layerIds: [layerId, ...layerIds.filter((id) => id !== layerId)] });
}

export function showScene(bench: Workbench, sceneId: number): void {
  if (currentScene(bench).id !== sceneId) resetViewForScene(bench.view, sceneId);
}

/** Applies a pure edit to the scene in view. */
export function editScene(bench: Workbench, label: string, change: (scene: Scene) => Scene): void {
  const { id } = currentScene(bench);
  bench.document.edit(label, (project) => changeScene(project, id, change));
}

/** Sets fields that every kind of layer has. */
export function setLayerFields(
  bench: Workbench,
  label: string,
  layerId: number,
  fields: Partial<Omit<Layer, 'kind' | 'id'>>,
): void {
  editScene(bench, label, (scene) => changeLayer(scene, layerId, (layer) => ({ ...layer, ...fields })));
}
