import { type Box, boxAbout, growBox } from '../../../core/geometry/box.ts';
import { findLayer } from '../../../core/scene/edits/layers.ts';
import { findObject } from '../../../core/scene/find-object.ts';
import type { MergeChange, MergePlace } from '../../../core/scene/merge/merge.ts';
import { objectCentre } from '../../../core/scene/placement.ts';
import type { Scene } from '../../../core/scene/project.ts';
import { cameraFitting } from '../../canvas/camera.ts';
import { chooseLayer, currentProject, type EditorStores, showScene } from '../../kernel/view/current.ts';
import { selectObjects } from '../../kernel/view/selection.ts';
import { mergeReport } from './report.ts';

/** How many tiles to show on each side of a change. */
const MARGIN_TILES = 5;

const grown = (box: Box, scene: Scene, tiles: number) =>
  growBox(box, tiles * Math.max(scene.tileWidth, scene.tileHeight));

/** The part of the map that a place means now. An object may have moved since the merge, or be gone. */
export function boxOf(scene: Scene, place: MergePlace): Box | undefined {
  const placed = place.object === undefined ? undefined : findObject(scene, place.object);
  const point = placed ? objectCentre(placed) : place.point;
  const box = place.box ?? (point && boxAbout(point, 0));
  return box && grown(box, scene, 0.5);
}

export function visitChange(editor: EditorStores, change: MergeChange): void {
  const { place } = change;
  mergeReport(editor).setState({ visited: change });
  if (place.tileset !== undefined) editor.view.setState({ tilesetId: place.tileset });
  const scene = currentProject(editor).scenes.find(({ id }) => id === place.scene);
  if (!scene) return;
  showScene(editor, scene.id);
  selectObjects(editor, place.object === undefined ? [] : [place.object]);
  if (place.layer !== undefined && findLayer(scene, place.layer)) chooseLayer(editor, place.layer);
  const box = boxOf(scene, place);
  const camera = box ? cameraFitting(grown(box, scene, MARGIN_TILES), editor.view.getState().viewport) : null;
  editor.view.setState({ camera });
}
