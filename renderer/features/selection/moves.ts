// What can be done with the selection, by a tool or by a command.
import { boxAround, boxCorners } from '../../../core/geometry/box.ts';
import { retile } from '../../../core/scene/auto-tiles/retile.ts';
import { changeScene } from '../../../core/scene/edits/scenes.ts';
import type { Placement } from '../../../core/scene/pieces/instance.ts';
import { composed, REORIENTATIONS, type Reorientation } from '../../../core/scene/pieces/orientation.ts';
import { Placer } from '../../../core/scene/pieces/placer.ts';
import { type CopiedPiece, type LayerChoices, pastePiece, putBack } from '../../../core/scene/pieces/put.ts';
import { takePiece } from '../../../core/scene/pieces/take.ts';
import { removePortion } from '../../../core/scene/prefabs/edits.ts';
import { refusesEdits } from '../../kernel/tools/target-layer.ts';
import { currentProject, currentScene, type EditorStores, editScene } from '../../kernel/view/current.ts';
import { refusesPiece } from '../tiles/index.ts';
import { recordMove, selectionNow } from './history.ts';
import {
  floatingOf,
  selectableBox,
  selectedPortion,
  selectionGrid,
  selectionLayerId,
  setSelection,
} from './selection.ts';
import type { Lifted } from './view.ts';

/** Such as "Move selection" or "Move 3 instances". */
export function selectionLabel(editor: EditorStores, verb: string): string {
  const { boxes = [], instances = [] } = selectedPortion(editor) ?? {};
  if (boxes.length) return `${verb} selection`;
  return instances.length === 1 ? `${verb} instance` : `${verb} ${instances.length} instances`;
}

/** The selection as a piece. If it floats, that is only its own, without what shows through it. */
export function liftSelection(editor: EditorStores): Lifted | null {
  const floating = floatingOf(editor);
  if (floating) return floating.lifted;
  const [project, scene, portion] = [currentProject(editor), currentScene(editor), selectedPortion(editor)];
  const taken = portion && takePiece(scene, portion);
  if (!taken) return null;
  const { piece, placement, rest } = taken;
  const placer = new Placer(piece, scene, placement);
  return {
    piece,
    placement,
    boxes: portion.boxes.map((box) => boxAround(boxCorners(box).map((corner) => placer.pointInPiece(corner)))),
    put(to) {
      const { scene: moved, portion } = putBack(rest, piece, to);
      return {
        project: retile(
          changeScene(project, scene.id, () => moved),
          project,
        ),
        portion,
      };
    },
  };
}

/** A copy of the piece, over the scene as it is now. */
export function liftCopy(
  editor: EditorStores,
  copied: CopiedPiece,
  from: Pick<Lifted, 'placement' | 'boxes'>,
  chosen?: LayerChoices,
) {
  const [project, scene] = [currentProject(editor), currentScene(editor)];
  function put(to: Placement) {
    const pasted = pastePiece(project, scene, copied, to, chosen);
    return { ...pasted, project: retile(pasted.project, project) };
  }
  return { piece: copied.piece, placement: from.placement, boxes: from.boxes, put };
}

export function refusesSelectionEdits(editor: EditorStores, { piece }: Pick<Lifted, 'piece'>): boolean {
  const isOneLayer = selectionLayerId(editor) !== null && selectedPortion(editor)?.boxes.length;
  return isOneLayer ? refusesEdits(editor, 'tiles') : refusesPiece(editor, piece);
}

/** Selects what `edit` has put down. It floats, and Undo brings back the selection from before. */
export function putDown(editor: EditorStores, lifted: Lifted, edit: () => ReturnType<Lifted['put']>['portion']): void {
  const before = selectionNow(editor);
  const put = edit();
  const placer = new Placer(lifted.piece, currentScene(editor), lifted.placement);
  const boxes = lifted.boxes.map((box) => placer.box(box));
  const { revision } = editor.document.getState();
  const floating = { revision, layerId: selectionLayerId(editor), lifted, portion: { ...put, boxes } };
  setSelection(editor, { boxes, instances: boxes.length ? [] : put.instances, floating });
  recordMove(editor, before);
}

/** Puts it down as one undo step. */
export function moveTo(editor: EditorStores, label: string, lifted: Lifted, placement: Placement): void {
  if (refusesSelectionEdits(editor, lifted)) return;
  putDown(editor, { ...lifted, placement }, () => {
    const { project, portion } = lifted.put(placement);
    editor.document.edit(label, () => project);
    return portion;
  });
}

/** The placement some cells further on, or as near to that as keeps the piece in the scene. */
export function shifted(
  editor: EditorStores,
  { piece, placement }: Pick<Lifted, 'piece' | 'placement'>,
  across: number,
  down: number,
): Placement {
  const [box, room, { cell }] = [
    new Placer(piece, currentScene(editor), placement).box(),
    selectableBox(editor),
    selectionGrid(editor),
  ];
  const kept = (steps: number, before: number, after: number, side: number) =>
    side * Math.max(Math.ceil(before / side), Math.min(steps, Math.floor(after / side)));
  return {
    ...placement,
    x: placement.x + kept(across, room.left - box.left, room.right - box.right, cell.width),
    y: placement.y + kept(down, room.top - box.top, room.bottom - box.bottom, cell.height),
  };
}

export function nudgeSelection(editor: EditorStores, across: number, down: number): undefined {
  const lifted = liftSelection(editor);
  const to = lifted && shifted(editor, lifted, across, down);
  if (to && (to.x !== lifted.placement.x || to.y !== lifted.placement.y))
    moveTo(editor, selectionLabel(editor, 'Move'), lifted, to);
}

/** Flips or turns about the middle, as nearly as whole cells allow. */
export function reorientSelection(editor: EditorStores, how: Reorientation): void {
  const lifted = liftSelection(editor);
  if (!lifted) return;
  const { piece, placement } = lifted;
  const turned = { ...placement, ...composed(placement, REORIENTATIONS[how]) };
  const [old, box] = [placement, turned].map((each) => new Placer(piece, currentScene(editor), each).box());
  const [room, { cell }] = [selectableBox(editor), selectionGrid(editor)];
  if (box.right - box.left > room.right - room.left || box.bottom - box.top > room.bottom - room.top) {
    editor.notices.show('warning', 'The selection was not turned', ['It would not fit in the scene.']);
    return;
  }
  // Rounding toward zero brings it back to its place after four turns.
  const shift = Math.trunc((old.right - old.left - (box.right - box.left)) / cell.width / 2);
  const aligned = { ...turned, x: turned.x + old.left - box.left, y: turned.y + old.top - box.top };
  const label = selectionLabel(editor, how.startsWith('flip') ? 'Flip' : 'Turn');
  moveTo(editor, label, lifted, shifted(editor, { piece, placement: aligned }, shift, -shift));
}

/** The copy lies beside the original: to its right, or else below it. */
export function duplicatePortion(editor: EditorStores): void {
  const lifted = liftSelection(editor);
  if (!lifted) return;
  const [box, { cell }] = [
    new Placer(lifted.piece, currentScene(editor), lifted.placement).box(),
    selectionGrid(editor),
  ];
  const [columns, rows] = [(box.right - box.left) / cell.width, (box.bottom - box.top) / cell.height].map(Math.ceil);
  const fitsRight = box.right + columns * cell.width <= selectableBox(editor).right;
  const to = shifted(editor, lifted, fitsRight ? columns : 0, fitsRight ? 0 : rows);
  moveTo(editor, selectionLabel(editor, 'Duplicate'), liftCopy(editor, { piece: lifted.piece }, lifted), to);
}

export function deletePortion(editor: EditorStores): void {
  const [portion, lifted] = [selectedPortion(editor), liftSelection(editor)];
  if (!portion || !lifted || refusesSelectionEdits(editor, lifted)) return;
  editScene(editor, selectionLabel(editor, 'Delete'), (scene) => removePortion(scene, portion));
}
