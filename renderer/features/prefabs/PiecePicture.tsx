import './prefabs.css';
import { memo } from 'react';
import { retileAll } from '../../../core/scene/auto-tiles/retile.ts';
import { objectsById } from '../../../core/scene/pieces/draft.ts';
import type { Piece } from '../../../core/scene/pieces/piece.ts';
import { hasCells } from '../../../core/scene/pieces/placer.ts';
import { ArtPainter } from '../../canvas/art/art-painter.ts';
import { PreviewCanvas, zoomToFit } from '../../canvas/PreviewCanvas.tsx';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { drawObject, paintGround } from '../objects/index.ts';

/** In a picture with a shorter side, in CSS pixels, the objects' badges would hide the tiles. */
const SMALLEST_WITH_BADGES = 100;

/** Fits the piece into a frame of this size, in CSS pixels. */
export const PiecePicture = memo(
  ({ piece, width, height = width }: { piece: Piece; width: number; height?: number }) => {
    const editor = useEditor();
    useEditorState(() => [currentProject(editor).tilesets, currentProject(editor).tileRuleSets]);
    const { left, top, right, bottom } = piece.bounds;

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
          box={piece.bounds}
          zoom={zoomToFit(right - left, bottom - top, width, height)}
          paint={paint}
        />
      </span>
    );
  },
);
