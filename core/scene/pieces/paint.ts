// Paints with pieces, as a brush or a fill does with tiles.
import type { Painting } from '../cell-runs.ts';
import { idMaker } from '../ids.ts';
import { rehomed } from '../prefabs/instance-objects.ts';
import type { Scene } from '../project.ts';
import { type Block, blocksOf, cellFrom, cornerOf, type Grid, rangeIn, rangeInScene } from './cell-layers.ts';
import { objectsById, SceneDraft } from './draft.ts';
import type { Orientation, Placement } from './instance.ts';
import type { Piece } from './piece.ts';
import { Placer } from './placer.ts';
import type { LayerChoices } from './put.ts';

/** One piece at one place of a painting. */
export interface Dab {
  piece: Piece;
  placement: Placement;
}

/** The block's value in a cell of the map, for a piece whose point 0, 0 lies at the top left of the cell `origin`. */
export function valueIn(block: Block, origin: { column: number; row: number }, column: number, row: number): number {
  const [across, down] = [column - origin.column - block.left, row - origin.row - block.top];
  const width = block.right - block.left;
  return across >= 0 && across < width ? (block.values[down * width + across] ?? 0) : 0;
}

/**
 * Pieces in blocks of one size, each standing on the middle of its block's bottom edge. A painting's value says which
 * cell of which piece's block goes there, so that strokes and fills need know nothing of layers or objects.
 */
export class PieceSheet {
  readonly columns: number;
  readonly rows: number;
  readonly #pieces: readonly Piece[];
  readonly #grid: Grid;
  /** Of each piece, in the block whose top left is the map's 0, 0. */
  readonly #placements: Placement[];

  constructor(pieces: readonly Piece[], orientation: Orientation, scene: Scene, grid: Grid) {
    const { width, height } = grid.cell;
    const boxes = pieces.map((piece) => new Placer(piece, scene, { x: 0, y: 0, ...orientation }).box());
    const sizes = boxes.map(({ left, top, right, bottom }) => [
      Math.ceil((right - left) / width),
      Math.ceil((bottom - top) / height),
    ]);
    this.columns = Math.max(...sizes.map(([columns]) => columns));
    this.rows = Math.max(...sizes.map(([, rows]) => rows));
    this.#pieces = pieces;
    this.#grid = grid;
    this.#placements = sizes.map(([columns, rows], index) => ({
      ...orientation,
      x: Math.floor((this.columns - columns) / 2) * width - boxes[index].left,
      y: (this.rows - rows) * height - boxes[index].top,
    }));
  }

  /** Lays blocks edge to edge from this cell. `choose` gives the index of a block's piece. */
  pattern(left: number, top: number, choose: (left: number, top: number) => number): Painting['valueAt'] {
    const { columns, rows } = this;
    const wrap = (at: number, count: number) => ((at % count) + count) % count;
    return (column, row) => {
      const [across, down] = [wrap(column - left, columns), wrap(row - top, rows)];
      return 1 + (choose(column - across, row - down) * rows + down) * columns + across;
    };
  }

  /** The piece that a cell of a painting belongs to. `isMiddle` holds for the one cell that brings its objects. */
  dabAt({ valueAt }: Painting, column: number, row: number): (Dab & { isMiddle: boolean }) | undefined {
    const index = (valueAt(column, row) ?? 0) - 1;
    if (index < 0) return undefined;
    const { columns, rows } = this;
    const [across, down, chosen] = [
      index % columns,
      Math.floor(index / columns) % rows,
      Math.floor(index / columns / rows),
    ];
    const [own, corner] = [this.#placements[chosen], cornerOf(this.#grid, column - across, row - down)];
    return {
      piece: this.#pieces[chosen],
      placement: { ...own, x: own.x + corner.x, y: own.y + corner.y },
      isMiddle: across === columns >> 1 && down === rows >> 1,
    };
  }

  /** `furnished` has the places whose objects an earlier part of the stroke has put down, and learns the new ones. */
  paint(scene: Scene, painting: Painting, chosen: LayerChoices, furnished = new Set<string>()): Scene {
    const draft = new SceneDraft(scene);
    const inside = rangeInScene(scene, this.#grid);
    for (const { row, left, right } of painting.runs) {
      if (row < inside.top || row >= inside.bottom) continue;
      for (let column = Math.max(left, inside.left); column < Math.min(right, inside.right); column++) {
        const dab = this.dabAt(painting, column, row);
        if (!dab) continue;
        this.#paintCell(draft, dab, chosen, column, row);
        if (!dab.isMiddle || !objectsById(dab.piece).size || furnished.has(`${column},${row}`)) continue;
        furnished.add(`${column},${row}`);
        putObjects(draft, dab);
      }
    }
    return draft.finish();
  }

  #paintCell(draft: SceneDraft, { piece, placement }: Dab, chosen: LayerChoices, column: number, row: number): void {
    const [from, to] = [cornerOf(this.#grid, column, row), cornerOf(this.#grid, column + 1, row + 1)];
    for (const block of blocksOf(piece, placement)) {
      const cells = draft.cells(chosen.get(block.source.id) ?? draft.layerFor(piece, block.source.id));
      if (!cells) continue;
      // A layer may have a grid of its own.
      const range = rangeIn(cells.grid, { left: from.x, top: from.y, right: to.x, bottom: to.y });
      const origin = cellFrom(cells.grid, placement);
      for (let y = range.top; y < range.bottom; y++) {
        for (let x = range.left; x < range.right; x++) {
          const value = valueIn(block, origin, x, y);
          if (value) cells.set(x, y, value);
        }
      }
    }
  }
}

function putObjects(draft: SceneDraft, { piece, placement }: Dab): void {
  const [placer, seed] = [new Placer(piece, draft.scene, placement), idMaker([])()];
  const ids = new Map([...objectsById(piece).keys()].map((id) => [id, draft.objectIdFrom(id, seed)]));
  for (const { object, layerId } of objectsById(piece).values()) {
    const copy = rehomed(placer.object(object), piece.id, ids, draft.scene.id);
    draft.setObject({ ...copy, name: draft.freeName(copy.name) }, draft.layerFor(piece, layerId));
  }
}
