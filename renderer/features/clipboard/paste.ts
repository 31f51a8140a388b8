import { counted } from '../../../core/formats/text.ts';
import { boxCentre } from '../../../core/geometry/box.ts';
import type { Point } from '../../../core/geometry/point.ts';
import { rangeIn } from '../../../core/scene/pieces/cell-layers.ts';
import { objectsById } from '../../../core/scene/pieces/draft.ts';
import type { Placement } from '../../../core/scene/pieces/instance.ts';
import { Placer } from '../../../core/scene/pieces/placer.ts';
import { type PastedPiece, pastePiece } from '../../../core/scene/pieces/put.ts';
import { cellSizeOf } from '../../../core/scene/placement.ts';
import type { Editor } from '../../kernel/editor.ts';
import { focusMap } from '../../kernel/focus.ts';
import { claimLayer, refusesEdits, targetLayer } from '../../kernel/tools/target-layer.ts';
import { currentProject, currentScene } from '../../kernel/view/current.ts';
import { selectObjects, stepLabel } from '../../kernel/view/selection.ts';
import { objectView } from '../objects/index.ts';
import { liftCopy, putDown, setSelection, shifted } from '../selection/index.ts';
import { holdPieces, loneTileLayer, refusesPiece, setTileOptions, stampFrom, tileView } from '../tiles/index.ts';
import { type Copied, clipboardView } from './view.ts';

/** The next arrow key is meant for what is about to be selected, even if a list was clicked last. */
export function beginSelection(editor: Editor, toolId: 'select' | 'selectTiles'): void {
  editor.tools.choose(toolId);
  focusMap();
}

/** How many steps of this size bring the piece's middle nearest to `middle`. */
function stepsTo(editor: Editor, { piece, placement }: Copied, middle: Point, step: Point): Point {
  const from = boxCentre(new Placer(piece, currentScene(editor), placement).box());
  return { x: Math.round((middle.x - from.x) / step.x), y: Math.round((middle.y - from.y) / step.y) };
}

function report(editor: Editor, copied: Copied, pasted: PastedPiece): void {
  if (copied.isCut) clipboardView(editor).setState({ copied: { ...copied, ...pasted.copied } });
  if (pasted.isClipped) {
    editor.notices.show('warning', 'Not all of the tiles were pasted', [
      'Their place reaches outside this scene. Move the selection, or make the scene larger.',
    ]);
  }
  if (pasted.lostReferences) {
    editor.notices.show('warning', `The paste let go of ${counted(pasted.lostReferences, 'reference')}`, [
      'A property or a road cannot lead to another scene, and nothing can refer to what was deleted.',
    ]);
  }
}

/** They go on the chosen layer. Objects on the grid stay on the grid. */
function pasteObjects(editor: Editor, copied: Copied, middle: Point | null): void {
  const { piece, placement } = copied;
  const roles = [...objectsById(piece).values()].map(({ object }) => object.role.kind);
  if (refusesEdits(editor, 'objects', roles) || refusesPiece(editor, { ...piece, layers: [] })) return;
  const { tileWidth, tileHeight } = currentScene(editor);
  const share = { pixel: 0, half: 0.5, grid: 1 }[objectView(editor).getState().snap];
  const step = { x: share * tileWidth || 1, y: share * tileHeight || 1 };
  const by = middle ? stepsTo(editor, copied, middle, step) : { x: 0, y: 0 };
  const to = { ...placement, x: placement.x + by.x * step.x, y: placement.y + by.y * step.y };
  const label = stepLabel('Paste', roles);
  beginSelection(editor, 'select');
  editor.document.inOneStep(label, () => {
    const { layer } = claimLayer(editor, 'objects', 'Objects', roles);
    const chosen = new Map(piece.layers.map(({ id }) => [id, layer.id]));
    const pasted = pastePiece(currentProject(editor), currentScene(editor), copied, to, chosen);
    editor.document.edit(label, () => pasted.project);
    selectObjects(editor, pasted.portion.objects);
    report(editor, copied, pasted);
  });
}

/** In a scene with tiles of another size, it keeps its cells and not its map units. */
function placementOf(editor: Editor, copied: Copied, middle: Point | null): Placement {
  const { piece } = copied;
  const { tileWidth, tileHeight } = currentScene(editor);
  const [x, y] = [
    (copied.placement.x * tileWidth) / piece.tileWidth,
    (copied.placement.y * tileHeight) / piece.tileHeight,
  ];
  const placement = { ...copied.placement, x, y };
  if (!middle) return placement;
  const by = stepsTo(editor, { ...copied, placement }, middle, { x: tileWidth, y: tileHeight });
  return shifted(editor, { piece, placement }, by.x, by.y);
}

/** It floats, so that it can be moved to its place. */
function pasteSelection(editor: Editor, copied: Copied, middle: Point | null): void {
  const lone = loneTileLayer(copied.piece);
  if (lone ? refusesEdits(editor, 'tiles') : refusesPiece(editor, copied.piece)) return;
  const keepsTool = !copied.boxes.length && editor.tools.getState().toolId === 'select';
  beginSelection(editor, keepsTool ? 'select' : 'selectTiles');
  const placement = placementOf(editor, copied, middle);
  const onto = lone && targetLayer(editor, 'tiles');
  const lifted = liftCopy(editor, copied, { ...copied, placement }, new Map(onto ? [[lone.id, onto.layer.id]] : []));
  putDown(editor, lifted, () => {
    const pasted = lifted.put(placement);
    editor.document.edit('Paste selection', () => pasted.project);
    report(editor, copied, pasted);
    return pasted.portion;
  });
}

function takeAsStamp(editor: Editor, { piece }: Copied): void {
  const lone = loneTileLayer(piece);
  setSelection(editor, null);
  editor.tools.choose('brush');
  if (lone) {
    const range = rangeIn({ offset: lone.offset, cell: cellSizeOf(piece, lone) }, piece.bounds);
    setTileOptions(editor, { random: false });
    tileView(editor).setState({ stamp: stampFrom(lone.cells, range) });
  } else holdPieces(editor, piece, 0);
}

/** Centred on `middle`, or where it was if that is null. Cells alone become the brush's stamp, to be put with a click. */
export function paste(editor: Editor, copied: Copied, middle: Point | null): void {
  if (copied.subject === 'objects') pasteObjects(editor, copied, middle);
  else if (middle && !objectsById(copied.piece).size && !copied.piece.instances) takeAsStamp(editor, copied);
  else pasteSelection(editor, copied, middle);
}
