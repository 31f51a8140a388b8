import { cutObjects } from '../../../core/scene/edits/objects.ts';
import { objectsById } from '../../../core/scene/pieces/draft.ts';
import { portionOfObjects } from '../../../core/scene/pieces/region.ts';
import { isEmptyPiece } from '../../../core/scene/pieces/saved.ts';
import { takePiece } from '../../../core/scene/pieces/take.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentScene, editScene } from '../../kernel/view/current.ts';
import { selectedIds, selectObjects, stepLabel } from '../../kernel/view/selection.ts';
import { refusesSelectionEdits, selectedPortion, selectionLabel } from '../selection/index.ts';
import { originOf } from './between-projects.ts';
import { type Copied, clipboardView } from './view.ts';

/** A cut leaves the references to its objects, since a paste brings those back. */
export function copy(editor: Editor, subject: Copied['subject'], isCut = false): void {
  const scene = currentScene(editor);
  const portion = subject === 'objects' ? portionOfObjects(scene, selectedIds(editor)) : selectedPortion(editor);
  const taken = portion && takePiece(scene, portion);
  if (!taken || isEmptyPiece(taken.piece)) {
    editor.notices.show('warning', 'There is nothing to copy', ['The selection is empty on its layers.']);
    return;
  }
  const { piece, placement, rest } = taken;
  if (isCut && subject === 'selection' && refusesSelectionEdits(editor, taken)) return;
  const boxes = portion.boxes.map(({ left, top, right, bottom }) => ({
    ...{ left: left - placement.x, right: right - placement.x },
    ...{ top: top - placement.y, bottom: bottom - placement.y },
  }));
  clipboardView(editor).setState({
    copied: { subject, piece, placement, boxes, isCut, origin: originOf(editor, piece) },
  });
  if (!isCut) return;
  const label = subject === 'objects' ? stepLabel('Cut', portion.objects) : selectionLabel(editor, 'Cut');
  editScene(editor, label, () => cutObjects(rest, objectsById(piece).keys()));
  if (subject === 'objects') selectObjects(editor, []);
}
