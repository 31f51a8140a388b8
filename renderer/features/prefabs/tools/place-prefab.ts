import { boxCentre } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import { isEditable } from '../../../../core/scene/layers.ts';
import type { Placement } from '../../../../core/scene/pieces/instance.ts';
import { matchingLayer } from '../../../../core/scene/pieces/layers.ts';
import type { Piece } from '../../../../core/scene/pieces/piece.ts';
import { hasCells, Placer } from '../../../../core/scene/pieces/placer.ts';
import type { LayerChoices } from '../../../../core/scene/pieces/put.ts';
import { placePrefab } from '../../../../core/scene/prefabs/edits.ts';
import { currentCamera } from '../../../canvas/camera.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { focusMap } from '../../../kernel/focus.ts';
import { targetLayer } from '../../../kernel/tools/target-layer.ts';
import type { Mark, ToolPointer, ToolState } from '../../../kernel/tools/tool.ts';
import { currentScene, editScene } from '../../../kernel/view/current.ts';
import { afterMenuCloses } from '../../../ui/after-menu.ts';
import { objectView } from '../../objects/index.ts';
import { instanceAt, outlineOfBox, selectInstances } from '../../selection/index.ts';
import { pieceGhost, refusesPiece } from '../../tiles/index.ts';
import { chosenPrefab, holdPrefab, prefabView } from '../view.ts';

/** A drag lays at most this many in a row. */
const LONGEST_ROW = 100;

/** With its middle near the point. A prefab with cells keeps to the grid, and one without snaps as objects do. */
function placementAt(editor: Editor, prefab: Piece, at: Point): Placement {
  const scene = currentScene(editor);
  const { orientation } = prefabView(editor).getState();
  const middle = boxCentre(new Placer(prefab, scene, { x: 0, y: 0, ...orientation }).box());
  const share = hasCells(prefab) ? 1 : { pixel: 0, half: 0.5, grid: 1 }[objectView(editor).getState().snap];
  const snapped = (along: number, tile: number) => Math.round(along / (share * tile || 1)) * (share * tile || 1) + 0;
  return {
    ...orientation,
    x: snapped(at.x - middle.x, scene.tileWidth),
    y: snapped(at.y - middle.y, scene.tileHeight),
  };
}

/** Edge to edge from one point towards the other, along the axis on which they are further apart. */
function rowBetween(editor: Editor, prefab: Piece, from: Point, to: Point): Placement[] {
  const first = placementAt(editor, prefab, from);
  const { left, top, right, bottom } = new Placer(prefab, currentScene(editor), first).box();
  const [across, down] = [(to.x - from.x) / (right - left), (to.y - from.y) / (bottom - top)];
  const step =
    Math.abs(across) >= Math.abs(down)
      ? { x: Math.sign(across) * (right - left), y: 0 }
      : { x: 0, y: Math.sign(down) * (bottom - top) };
  const length = Math.min(LONGEST_ROW, 1 + Math.round(Math.max(Math.abs(across), Math.abs(down))));
  return Array.from({ length }, (_, index) => ({ ...first, x: first.x + index * step.x, y: first.y + index * step.y }));
}

/** A prefab that is one layer of objects takes the chosen layer, in a scene that has none of that name. */
function layerChoice(editor: Editor, prefab: Piece): LayerChoices {
  const [only, ...others] = prefab.layers;
  if (only?.kind !== 'objects' || others.length || matchingLayer(currentScene(editor), only)) return new Map();
  const target = targetLayer(
    editor,
    'objects',
    only.objects.map(({ role }) => role.kind),
  );
  return new Map(target && isEditable(target) ? [[only.id, target.layer.id]] : []);
}

/** Places a row of the chosen prefab, and selects it. */
export function placeChosenPrefab(editor: Editor, from: Point, to = from): undefined {
  const prefab = chosenPrefab(editor);
  if (!prefab)
    return void editor.notices.show('warning', 'There is no prefab yet', [
      'Select a region (R), and choose Make prefab.',
    ]);
  if (refusesPiece(editor, prefab, [prefab])) return;
  const row = rowBetween(editor, prefab, from, to);
  editScene(editor, `Place ${prefab.name}`, (scene) =>
    placePrefab(scene, prefab, row, undefined, layerChoice(editor, prefab)),
  );
  selectInstances(
    editor,
    currentScene(editor)
      .instances?.slice(-row.length)
      .map(({ id }) => id) ?? [],
  );
}

export function placePrefabTool(editor: Editor): ToolState {
  function ghosts(from: Point, to: Point): Mark[] {
    const prefab = chosenPrefab(editor);
    if (!prefab) return [];
    return rowBetween(editor, prefab, from, to).flatMap((placement): Mark[] => {
      const outline = outlineOfBox(new Placer(prefab, currentScene(editor), placement).box());
      return [...pieceGhost(editor, prefab, placement), { kind: 'outline', outline, tone: 'accent' }];
    });
  }

  function pick({ at }: ToolPointer): undefined {
    const placed = instanceAt(editor, at);
    if (!placed) return;
    const { flipX, flipY, turns } = placed.instance;
    holdPrefab(editor, placed.base.id);
    prefabView(editor).setState({ orientation: { flipX, flipY, turns } });
  }

  const dragging = (press: ToolPointer): ToolState => ({
    hint: 'Release to place. Esc cancels.',
    busy: true,
    up: (release) => placeChosenPrefab(editor, press.at, release.at) ?? idle,
    preview: (pointer) => ghosts(press.at, (pointer ?? press).at),
  });

  const idle: ToolState = {
    hint: 'Click to place the prefab, or drag for a row. X, Y and Z flip and turn it. Right-click picks one from the map.',
    down: (press) => (press.button === 'right' ? pick(press) : dragging(press)),
    preview: (pointer) => (pointer ? ghosts(pointer.at, pointer.at) : []),
  };
  return idle;
}

/** For the keyboard: the arrow keys then move the new instance. */
export function placeInView(editor: Editor): void {
  placeChosenPrefab(editor, currentCamera(editor));
  editor.tools.choose('select');
  afterMenuCloses(focusMap);
}
