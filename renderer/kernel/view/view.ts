import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Point } from '../../../core/geometry/point.ts';
import type { Size } from '../../../core/scene/objects.ts';

/** `x` and `y` are the map point at the middle of the canvas, and `zoom` is CSS pixels per map unit. */
export interface Camera extends Point {
  zoom: number;
}

export interface VertexRef {
  objectId: number;
  index: number;
}

/** Identifies one feature's view state, and holds the values that it takes for a new scene and for a new project. */
export type ViewSlice = Record<'scene' | 'project', object>;

/**
 * How the user is looking at the document. It is never saved and never undone.
 * An id here may name something that was deleted, so read it through `current.ts`, which has fallbacks.
 */
export interface ViewState {
  sceneId: number | null;
  /** Layers by when they were last chosen, latest first. */
  layerIds: number[];
  agentId: number | null;
  tilesetId: number | null;
  /** The selection. Read it through `selectedObjects`. */
  objectIds: readonly number[];
  vertices: readonly VertexRef[];
  /** Null while the scene is fitted to the canvas, whatever size that takes. */
  camera: Camera | null;
  /** The canvas, in CSS pixels. */
  viewport: Size;
  /** By overlay id, where the user has switched one. */
  overlays: Readonly<Record<string, boolean>>;
  /** By slot, the id of the panel in front. The dock is folded while it has none. */
  tabs: Readonly<Record<string, string | undefined>>;
  /** A new object each time that a panel is asked to show, so that its side bar can open. */
  lastShown: { slot: string } | null;
  /** The id of the panel that the user worked in last. Selecting on the map, or taking a tool, ends that. */
  activePanel: string | null;
  /** The features' own state. See `defineViewSlice`. */
  slices: ReadonlyMap<ViewSlice, object>;
}

export type View = StoreApi<ViewState>;

const FOR_NEW_SCENE = { layerIds: [], objectIds: [], vertices: [], camera: null } satisfies Partial<ViewState>;
const FOR_NEW_PROJECT = {
  ...FOR_NEW_SCENE,
  sceneId: null,
  agentId: null,
  tilesetId: null,
} satisfies Partial<ViewState>;

function resetSlices(view: View, scope: keyof ViewSlice): ViewState['slices'] {
  return new Map([...view.getState().slices].map(([slice, state]) => [slice, { ...state, ...slice[scope] }]));
}

export function resetViewForScene(view: View, sceneId: number): void {
  view.setState({ ...FOR_NEW_SCENE, sceneId, slices: resetSlices(view, 'scene') });
}

export function resetViewForProject(view: View): void {
  view.setState({ ...FOR_NEW_PROJECT, slices: resetSlices(view, 'project') });
}

export function createView(): View {
  return createStore<ViewState>()(() => ({
    ...FOR_NEW_PROJECT,
    viewport: { width: 800, height: 600 },
    overlays: {},
    tabs: {},
    lastShown: null,
    activePanel: null,
    slices: new Map(),
  }));
}
