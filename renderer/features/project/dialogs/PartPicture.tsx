import { useEffect, useRef } from 'react';
import { makeTile, sheetTileId } from '../../../../core/scene/tile.ts';
import { sheetSize, type Tileset } from '../../../../core/scene/tilesets.ts';
import { drawPixels, tilePixels } from '../../../canvas/art/tile-looks.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';

/** Twice the size that it is shown at, for dense screens. */
const SIDE = 48;

/** An import's report calls a tile `tileset:number`, counting along the sheet's rows. */
function tileNamed(tilesets: readonly Tileset[], name: string) {
  const [, tilesetName, digits] = name.match(/^(.*):(\d+)$/) ?? [];
  const tileset = tilesets.find((each) => each.name === tilesetName);
  if (!tileset) return null;
  const [number, { columns }] = [Number(digits), sheetSize(tileset)];
  const tileId = columns ? sheetTileId(number % columns, Math.floor(number / columns)) : number;
  return { tileset, tile: makeTile(tileset.id, tileId) };
}

/** The picture of a tile in an import's report, since its number says nothing. */
export function PartPicture({ tilesets, name }: { tilesets: readonly Tileset[]; name: string }) {
  const { images } = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const found = tileNamed(tilesets, name);
  useEditorState(() => images.getState().version);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context || !found) return;
    const pixels = tilePixels(images, found.tileset, found.tile);
    const { width, height } = pixels.rect;
    const scale = SIDE / Math.max(width, height);
    context.clearRect(0, 0, SIDE, SIDE);
    context.imageSmoothingEnabled = scale < 1;
    drawPixels(context, pixels, (SIDE - width * scale) / 2, (SIDE - height * scale) / 2, width * scale, height * scale);
  });
  return found && <canvas ref={canvas} className="part-picture" width={SIDE} height={SIDE} />;
}
