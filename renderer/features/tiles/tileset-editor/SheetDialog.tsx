import './tileset-dialogs.css';
import { useState } from 'react';
import { sheetProblem } from '../../../../core/scene/edits/tilesets.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import { type ImageRef, sheetSize, type Tileset } from '../../../../core/scene/tilesets.ts';
import { drawPixels } from '../../../canvas/art/tile-looks.ts';
import { PreviewCanvas, zoomToFit } from '../../../canvas/PreviewCanvas.tsx';
import { useEditor } from '../../../kernel/context.ts';
import type { Close } from '../../../kernel/dialogs.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { CheckboxField, NumberField, TextField } from '../../../ui/fields.tsx';

export interface SheetAnswer {
  tileset: Tileset;
  /** The scene should take the tiles' size as its grid. */
  asGrid: boolean;
}

/** In CSS pixels. A longer sheet scrolls. */
const PREVIEW = { width: 480, height: 384, longest: 8192 };
const MEASURES = [
  ['tileWidth', 'Tile width', 1],
  ['tileHeight', 'Tile height', 1],
  ['margin', 'Margin', 0],
  ['spacing', 'Spacing', 0],
] as const;

/** Shades the parts that no tile covers, and draws the tiles' edges. */
function drawCuts({ context, box, pixel, theme }: DrawContext, tileset: Tileset): void {
  const { columns, rows } = sheetSize(tileset);
  const { margin, spacing, tileWidth, tileHeight } = tileset;
  const [gaps, lines] = [new Path2D(), new Path2D()];
  const rule = (
    count: number,
    side: number,
    end: number,
    bar: (path: Path2D, from: number, length: number) => void,
  ) => {
    let covered = 0;
    for (let index = 0; index < count; index++) {
      const start = margin + index * (side + spacing);
      bar(gaps, covered, start - covered);
      covered = start + side;
      for (const edge of side > 4 * pixel ? [start, covered] : []) bar(lines, edge - pixel, pixel);
    }
    bar(gaps, covered, end - covered);
  };
  rule(columns, tileWidth, box.right, (path, from, length) => path.rect(from, 0, length, box.bottom));
  rule(rows, tileHeight, box.bottom, (path, from, length) => path.rect(0, from, box.right, length));
  context.globalAlpha = 0.7;
  context.fillStyle = theme.halo;
  context.fill(gaps);
  context.fillStyle = theme.foreground;
  context.fill(lines);
}

function SheetPreview({ tileset, image }: { tileset: Tileset; image: ImageRef }) {
  const { images } = useEditor();
  const { width, height } = image;
  const readable = Math.min(1, PREVIEW.longest / Math.max(width, height), (2 * PREVIEW.width) / width);
  const zoom = Math.min(8, Math.max(readable, zoomToFit(width, height, PREVIEW.width, PREVIEW.height)));
  function paint(drawing: DrawContext): void {
    drawPixels(drawing.context, { image: images.get(image), rect: { x: 0, y: 0, width, height } }, 0, 0, width, height);
    drawCuts(drawing, tileset);
  }
  return (
    <div className="sheet-preview">
      <PreviewCanvas
        className="chequered"
        tabIndex={0}
        role="img"
        aria-label="The image, cut into tiles"
        box={{ left: 0, top: 0, right: width, bottom: height }}
        zoom={zoom}
        paint={paint}
      />
    </div>
  );
}

interface SheetDialogProps {
  title: string;
  action: string;
  start: Tileset;
  /** The scene in view, if it could take another grid. */
  blankScene?: Scene;
  close: Close<SheetAnswer>;
}

/** Asks for a tileset's name and how its image is cut. */
export function SheetDialog({ title, action, start, blankScene, close }: SheetDialogProps) {
  const [tileset, setTileset] = useState(start);
  const [gridWanted, setGridWanted] = useState(true);
  const change = (fields: Partial<Tileset>) => setTileset((before) => ({ ...before, ...fields }));
  const { image, tileWidth, tileHeight } = tileset;
  const { columns, rows } = sheetSize(tileset);
  const problem = image ? sheetProblem(tileset) : undefined;
  const offersGrid =
    blankScene !== undefined &&
    columns * rows > 1 &&
    (blankScene.tileWidth !== tileWidth || blankScene.tileHeight !== tileHeight);
  return (
    <Dialog
      title={title}
      width={image ? 780 : 380}
      onCancel={close}
      footer={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button
            tone="primary"
            data-autofocus
            disabled={problem !== undefined}
            onClick={() => close({ tileset, asGrid: offersGrid && gridWanted })}
          >
            {action}
          </Button>
        </>
      }
    >
      <div className="sheet-dialog">
        {image && <SheetPreview tileset={tileset} image={image} />}
        <div className="sheet-fields">
          <TextField
            label="Name"
            value={tileset.name}
            problem={(text) => (text.trim() ? undefined : 'A tileset needs a name.')}
            onCommit={(name) => change({ name: name.trim() })}
          />
          {image && (
            <>
              {MEASURES.map(([key, label, min]) => (
                <NumberField
                  key={key}
                  label={label}
                  unit="px"
                  value={tileset[key]}
                  min={min}
                  whole
                  onCommit={(value) => change({ [key]: value })}
                />
              ))}
              {offersGrid && <CheckboxField label="Use as grid" value={gridWanted} onCommit={setGridWanted} />}
              <Button
                onClick={() => change({ tileWidth: image.width, tileHeight: image.height, margin: 0, spacing: 0 })}
              >
                Whole image as one tile
              </Button>
              <p className={problem ? 'error' : 'note'} role="status">
                {problem ?? `${columns} × ${rows} tiles from ${image.width} × ${image.height} pixels.`}
                {offersGrid &&
                  gridWanted &&
                  !problem &&
                  ` The empty scene's grid becomes ${tileWidth} × ${tileHeight}.`}
              </p>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
