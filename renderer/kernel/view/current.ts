// What the user is working on: the view's ids, looked up in the document.

import { changeLayer } from '../../../core/scene/edits/layers.ts';
import { changeScene } from '../../../core/scene/edits/scenes.ts';
import { flattenLayers, isEditable, type Layer, type PlacedLayer } from '../../../core/scene/layers.ts';
import type { AgentType, Project, Scene } from '../../../core/scene/project.ts';
import type { Tileset } from '../../../core/scene/tilesets.ts';
import { createDocument, type ProjectDocument } from '../document/document.ts';
import { createNotices, type Notices } from '../notices.ts';
import { createView, resetViewForScene, type View } from './view.ts';

/** The part of the editor that needs no window. Most tools and edits need only this. */
export interface EditorStores {
  document: ProjectDocument;
  view: View;
  notices: Notices;
}

export function createEditorStores(project: Project): EditorStores {
  return { document: createDocument(project), view: createView(), notices: createNotices() };
}

const chosen = <T extends { id: number }>(elements: T[], id: number | null): T | undefined =>
  elements.find((element) => element.id === id) ?? elements[0];

export function currentProject({ document }: EditorStores): Project {
  return document.getState().project;
}

/** The editor gives a project a scene on opening it, and never removes the last. */
export function currentScene(editor: EditorStores): Scene {
  const { scenes } = currentProject(editor);
  return openPrefab(editor) ?? chosen(scenes, editor.view.getState().sceneId) ?? scenes[0];
}

/** A prefab is edited as a scene is. While one is open, it is the current scene. */
export function openPrefab(editor: EditorStores): Scene | undefined {
  return currentProject(editor).prefabs?.find(({ id }) => id === editor.view.getState().sceneId);
}

/** Changes when another scene comes into view, of this project or the next, and not on an edit. */
export function sceneKey(editor: EditorStores): string {
  return `${editor.document.getState().firstRevision}/${currentScene(editor).id}`;
}

export function currentAgent(editor: EditorStores): AgentType | undefined {
  return chosen(currentProject(editor).agentTypes, editor.view.getState().agentId);
}

export function currentTileset(editor: EditorStores): Tileset | undefined {
  return chosen(currentProject(editor).tilesets, editor.view.getState().tilesetId);
}

/**
 * The scene's layers: those that the user chose, latest first, then tile layers and the rest from the top down.
 * The tiers inside a rule layer are left out.
 */
export function layersByPreference(editor: EditorStores): PlacedLayer[] {
  const { layerIds } = editor.view.getState();
  const rank = (placed: PlacedLayer) => {
    const { layer } = placed;
    const index = layerIds.indexOf(layer.id);
    return index >= 0 ? index : layerIds.length + (layer.kind === 'tiles' && isEditable(placed) ? 0 : 1);
  };
  return flattenLayers(currentScene(editor).layers)
    .filter(({ groups }) => !groups.some(({ autoTiles }) => autoTiles))
    .reverse()
    .sort((a, b) => rank(a) - rank(b));
}

export function currentLayer(editor: EditorStores): PlacedLayer | undefined {
  return layersByPreference(editor)[0];
}

/** Drops the selection of objects, so that the Properties panel shows the layer. */
export function chooseLayer({ view }: EditorStores, layerId: number): void {
  const { layerIds, objectIds } = view.getState();
  if (objectIds.length) view.setState({ objectIds: [] });
  if (layerIds[0] !== layerId) view.setState({ layerIds: [layerId, ...layerIds.filter((id) => id !== layerId)] });
}

export function showScene(editor: EditorStores, sceneId: number): void {
  if (currentScene(editor).id !== sceneId) resetViewForScene(editor.view, sceneId);
}

/** Applies a pure edit to the scene in view. */
export function editScene(editor: EditorStores, label: string, change: (scene: Scene) => Scene): void {
  const { id } = currentScene(editor);
  editor.document.edit(label, (project) => changeScene(project, id, change));
}

/** Sets fields that every kind of layer has. */
export function setLayerFields(
  editor: EditorStores,
  label: string,
  layerId: number,
  fields: Partial<Omit<Layer, 'kind' | 'id'>>,
): void {
  // Until a layer is chosen, the topmost that can be edited is highlighted. Locking it must not move the highlight.
  const highlighted = currentLayer(editor)?.layer.id;
  if (highlighted !== undefined && !editor.view.getState().layerIds.includes(highlighted))
    editor.view.setState({ layerIds: [highlighted] });
  editScene(editor, label, (scene) => changeLayer(scene, layerId, (layer) => ({ ...layer, ...fields })));
}
