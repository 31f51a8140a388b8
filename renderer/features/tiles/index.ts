import type { Feature } from '../../kernel/feature.ts';
import { tileCommands } from './commands.ts';
import { followSceneTileset } from './follow-scene.ts';
import { tilesetPanel } from './palette/TilesetPanel.tsx';
import { dropStaleStamp } from './stale-stamps.ts';
import { tilesetCommands } from './tilesets/commands.ts';
import { acceptDroppedImages } from './tilesets/dropped-images.ts';
import { tileTools } from './tool-entries.tsx';
import { followValues } from './values/follow-values.ts';

export { addFrames, type FrameEdit, FrameStrip } from './animation/FrameStrip.tsx';
export { frameBadges } from './animation/frame-badges.ts';
export { holdsTileTool } from './commands.ts';
export { heldPieces, holdPieces } from './held-pieces.ts';
export { MissingImage } from './palette/MissingImage.tsx';
export { TilePalette } from './palette/TilePalette.tsx';
export { tilesetPanel } from './palette/TilesetPanel.tsx';
export { useChosenTiles } from './palette/use-chosen-tiles.ts';
export { REORIENTATION_ICONS } from './reorientation-icons.ts';
export { onTilesetsChanged } from './stale-stamps.ts';
export { type Stamp, singleStamp, stampFrom } from './stamp.ts';
export { withGridOf } from './tilesets/new-tileset.ts';
export { drawPainting, paintingReach, traceRim } from './tools/draw-painting.ts';
export { floodPreview } from './tools/flood-preview.ts';
export { type PaintTarget, paintOnce } from './tools/paint-target.ts';
export { loneTileLayer, pieceGhost, refusesPiece } from './tools/pieces.ts';
export { type Brush, beginStroke, brushMarks, squareBrush } from './tools/stroke.ts';
export {
  cellOrigin,
  cellUnder,
  rangeBetween,
  sceneGrid,
  sizeMark,
  targetCells,
  targetGrid,
} from './tools/tile-grid.ts';
export { topTileAt } from './tools/top-tile.ts';
export { bringSwatch, chooseValue } from './values/value-edits.ts';
export { chooseStamp, MAX_BRUSH_SIZE, setTileOptions, tileView } from './view.ts';

export const tilesFeature: Feature = {
  commands: [...tileCommands, ...tilesetCommands],
  tools: tileTools,
  panels: [tilesetPanel],
  start(editor) {
    dropStaleStamp(editor);
    followSceneTileset(editor);
    followValues(editor);
    acceptDroppedImages(editor);
  },
};
