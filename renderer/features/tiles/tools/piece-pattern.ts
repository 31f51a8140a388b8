// The pattern of the brush and the fills while they hold pieces.

import { randomAt, weightedPicker } from '../../../../core/random.ts';
import type { Painting } from '../../../../core/scene/cell-runs.ts';
import { blocksOf, cellFrom } from '../../../../core/scene/pieces/cell-layers.ts';
import { PieceSheet, valueIn } from '../../../../core/scene/pieces/paint.ts';
import { withLivingTypes } from '../../../../core/scene/pieces/put.ts';
import { claimLayer, refusesEdits } from '../../../kernel/tools/target-layer.ts';
import type { Mark } from '../../../kernel/tools/tool.ts';
import { currentProject, currentScene, type EditorStores } from '../../../kernel/view/current.ts';
import type { heldPieces } from '../held-pieces.ts';
import type { PaintTarget, TilePattern } from './paint-target.ts';
import { loneTileLayer, objectGhosts, refusesPiece } from './pieces.ts';
import { paintingMark, targetGrid } from './tile-grid.ts';

/** A larger painting's ghost shows no objects. */
const MOST_FURNISHED_CELLS = 1024;

type Held = NonNullable<ReturnType<typeof heldPieces>>;

function ghostOf(
  editor: EditorStores,
  sheet: PieceSheet,
  { variations, orientation }: Held,
  painting: Painting,
): Mark[] {
  const { runs } = painting;
  const grid = targetGrid(editor);
  const depth = Math.max(...variations.map(({ piece }) => blocksOf(piece, orientation).length));
  const layers = Array.from({ length: depth }, (_, level): Mark => {
    function valueAt(column: number, row: number): number {
      const dab = sheet.dabAt(painting, column, row);
      const block = dab && blocksOf(dab.piece, orientation)[level];
      return dab && block?.source.layer ? valueIn(block, cellFrom(grid, dab.placement), column, row) : 0;
    }
    return { ...paintingMark(grid, { runs, valueAt }), bare: true };
  });
  const isSmall = runs.reduce((count, { left, right }) => count + right - left, 0) <= MOST_FURNISHED_CELLS;
  const objects = (isSmall ? runs : []).flatMap(({ row, left, right }) =>
    Array.from({ length: right - left }, (_, step) => sheet.dabAt(painting, left + step, row)).flatMap((dab) =>
      dab?.isMiddle ? objectGhosts(editor, dab.piece, dab.placement) : [],
    ),
  );
  return [...layers, ...objects, paintingMark(grid, { runs, valueAt: () => undefined })];
}

export function piecePattern(editor: EditorStores, held: Held): TilePattern {
  const variations = held.random ? held.variations : [held.variations[held.chosen]];
  const pieces = variations.map(({ piece }) => withLivingTypes(currentProject(editor), currentScene(editor), piece));
  const sheet = new PieceSheet(pieces, held.orientation, currentScene(editor), targetGrid(editor));
  const lone = pieces.flatMap((piece) => loneTileLayer(piece) ?? []);
  const isOneLayer = lone.length === pieces.length;
  const target: PaintTarget = {
    grid: targetGrid,
    refuses: () => (isOneLayer ? refusesEdits(editor, 'tiles') : pieces.some((piece) => refusesPiece(editor, piece))),
    claim() {
      const onto = isOneLayer && claimLayer(editor, 'tiles', 'Tiles').layer;
      const [chosen, furnished] = [new Map(onto ? lone.map(({ id }) => [id, onto.id]) : []), new Set<string>()];
      return (scene, painting) => sheet.paint(scene, painting, chosen, furnished);
    },
    ghost: (_, painting) => ghostOf(editor, sheet, held, painting),
  };
  const pick = weightedPicker([...variations.keys()], (index) => variations[index].weight);
  const seed = editor.document.getState().revision;
  const choose = (left: number, top: number) => pick(randomAt(seed, left, top)) ?? 0;
  return { columns: sheet.columns, rows: sheet.rows, target, from: (left, top) => sheet.pattern(left, top, choose) };
}
