import { namesOverlay } from '../canvas/objects/names-overlay.ts';
import type { Overlay } from '../canvas/overlay.ts';
import { artOverlay } from '../canvas/overlays/art.ts';
import { problemsOverlay, routeFailureOverlay } from '../canvas/overlays/faults.ts';
import { boundsOverlay, gridOverlay } from '../canvas/overlays/grid.ts';
import { meshOverlay } from '../canvas/overlays/mesh.ts';
import { objectsOverlay } from '../canvas/overlays/objects.ts';
import { paintedAreasOverlay } from '../canvas/overlays/painted-areas.ts';
import { previewOverlay } from '../canvas/overlays/preview.ts';
import { routeOverlay } from '../canvas/overlays/route.ts';
import { selectionOverlay } from '../canvas/overlays/selection.ts';
import { roadsOverlay } from '../npcs/roads-overlay.ts';
import { playOverlay } from '../play/play-overlay.ts';
import { searchNodesOverlay, searchPathOverlay } from '../search-lab/overlays.ts';

export const OVERLAYS: readonly Overlay[] = [
  // Bottom first within each plane.
  artOverlay,
  boundsOverlay,
  gridOverlay,
  paintedAreasOverlay,
  meshOverlay,
  searchNodesOverlay,
  roadsOverlay,
  objectsOverlay,
  namesOverlay,
  routeOverlay,
  playOverlay,
  selectionOverlay,
  previewOverlay,
  searchPathOverlay,
  routeFailureOverlay,
  problemsOverlay,
];
