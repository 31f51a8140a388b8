import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Point } from '../../core/geometry/point.ts';
import type { CellRange } from '../../core/scene/cells.ts';
import type { Size } from '../../core/scene/objects.ts';
import type { Camera } from './camera.ts';
import { FIRST_NPC_VIEW, type NpcView } from './npc-view.ts';
import { NOTHING_SELECTED, OBJECT_OPTIONS, type ObjectView } from './object-view.ts';
import type { Stamp } from './stamp.ts';
import { FIRST_TILE_OPTIONS, type TerrainChoice, type TileOptions } from './tile-options.ts';

export interface RouteEnds {
  start: Point;
  goal: Point | null;
}

/** What the navmesh is coloured by. */
export type MeshView = 'areas' | 'regions' | 'islands' | 'sizes';

export type Snap = 'pixel' | 'half' | 'grid';

/**
 * How the document is being looked at: never saved with it and never undone.
 * An id here may outlive what it names, so read through `current.ts`, which falls back.
 */
export interface ViewState extends NpcView, ObjectView {
  sceneId: number | null;
  /** Layers by when they were last chosen, latest first. */
  layerIds: number[];
  agentId: number | null;
  tilesetId: number | null;
  stamp: Stamp | null;
  terrain: TerrainChoice | null;
  tileOptions: TileOptions;
  /** Cells of the tile layer being drawn on. */
  tileSelection: CellRange | null;
  /** There is one clipboard: this or `copiedObjects` is null. */
  copiedTiles: Stamp | null;
  snap: Snap;
  route: RouteEnds | null;
  /** Null while the scene is fitted to the canvas, whatever size that takes. */
  camera: Camera | null;
  /** The canvas, in CSS pixels. */
  viewport: Size;
  /** By overlay id, where the user has switched one. */
  overlays: Readonly<Record<string, boolean>>;
  meshView: MeshView;
  /** Nothing is baked or checked until the user resumes. */
  bakeCancelled: boolean;
  /** By slot, the id of the panel in front. The dock is folded while it has none. */
  tabs: Readonly<Record<string, string | undefined>>;
}

export type View = StoreApi<ViewState>;

/** The part of the view that starts over with each scene. */
export function viewOfScene(sceneId: number | null) {
  return {
    ...NOTHING_SELECTED,
    sceneId,
    layerIds: [],
    tileSelection: null,
    route: null,
    camera: null,
  } satisfies Partial<ViewState>;
}

/** The part of the view that starts over with each project. */
export function viewOfProject() {
  return {
    ...viewOfScene(null),
    ...FIRST_NPC_VIEW,
    agentId: null,
    bakeCancelled: false,
    tilesetId: null,
    stamp: null,
    terrain: null,
    copiedTiles: null,
    copiedObjects: null,
  } satisfies Partial<ViewState>;
}

export function createView(): View {
  return createStore<ViewState>()(() => ({
    ...viewOfProject(),
    tileOptions: FIRST_TILE_OPTIONS,
    objectOptions: OBJECT_OPTIONS,
    snap: 'pixel',
    viewport: { width: 800, height: 600 },
    overlays: {},
    meshView: 'areas',
    tabs: {},
  }));
}
