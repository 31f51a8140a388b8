import './prefabs.css';
import { memo } from 'react';
import { type Box, boxAround, joinBoxes } from '../../../core/geometry/box.ts';
import { chain, transformPoint, translation } from '../../../core/geometry/transform.ts';
import { retileAll } from '../../../core/scene/auto-tiles/retile.ts';
import { blocksOf, cornerOf, forEachCell } from '../../../core/scene/pieces/cell-layers.ts';
import { objectsById } from '../../../core/scene/pieces/draft.ts';
import { UPRIGHT } from '../../../core/scene/pieces/orientation.ts';
import type { Piece } from '../../../core/scene/pieces/piece.ts';
import { hasCells } from '../../../core/scene/pieces/placer.ts';
import { tileTransform } from '../../../core/scene/placement.ts';
import { tileIdOf } from '../../../core/scene/tile.ts';
import { type Tileset, tilePicture, tilesetOf } from '../../../core/scene/tilesets.ts';
import { ArtPainter } from '../../canvas/art/art-painter.ts';
import { PreviewCanvas, zoomToFit } from '../../canvas/PreviewCanvas.tsx';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { drawObject, paintGround } from '../objects/index.ts';

/** In a picture with a shorter side, in CSS pixels, the objects' badges would hide the tiles. */
const SMALLEST_WITH_BADGES = 100;

/** A tall tile, such as a tree, reaches past its cell and so past the piece's bounds. */
function pictureBox(piece: Piece, tilesets: readonly Tileset[]): Box {
  let box = piece.bounds;
  for (const block of blocksOf(piece, UPRIGHT).filter(({ source }) => source.layer)) {
    forEachCell(block, { column: 0, row: 0 }, (column, row, tile) => {
      const tileset = tile ? tilesetOf(tilesets, tile) : undefined;
      if (!tileset) return;
      const { width, height } = tilePicture(tileset, tileIdOf(tile)).rect;
      const { x, y } = cornerOf(block.source, column, row);
      const toPiece = chain(tileTransform(tileset, tile, block.source.cell), translation(x, y));
      box = joinBoxes(
        box,
        boxAround(
          [
            { x: 0, y: 0 },
            { x: width, y: height },
          ].map((corner) => transformPoint(toPiece, corner)),
        ),
      );
    });
  }
  return box;
}

/** Fits the piece into a frame of this size, in CSS pixels. */
export const PiecePicture = memo(
  ({ piece, width, height = width }: { piece: Piece; width: number; height?: number }) => {
    const editor = useEditor();
    useEditorState(() => [currentProject(editor).tilesets, currentProject(editor).tileRuleSets]);
    const box = pictureBox(piece, currentProject(editor).tilesets);
    const { left, top, right, bottom } = box;

    function paint(drawing: DrawContext): void {
      const project = currentProject(editor);
      const [tiled] = retileAll({ ...project, scenes: [piece], prefabs: undefined }).scenes;
      new ArtPainter(editor.images, project).paint({ ...drawing, theme: { ...drawing.theme, paper: '' } }, tiled);
      if (!piece.layers.length) paintGround(drawing, piece, project);
      if (height < SMALLEST_WITH_BADGES && hasCells(piece)) return;
      for (const { object } of objectsById(piece).values())
        drawObject(drawing, { object, offset: { x: 0, y: 0 } }, project);
    }

    return (
      <span className="piece-picture chequered" style={{ width, height }}>
        <PreviewCanvas
          aria-hidden
          box={box}
          zoom={zoomToFit(right - left, bottom - top, width, height)}
          paint={paint}
        />
      </span>
    );
  },
);
