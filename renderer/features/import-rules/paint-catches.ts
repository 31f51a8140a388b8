import type { SourceLayer } from '../../../core/formats/importing/rules/placed.ts';
import { gridSizeIn, type Sighting } from '../../../core/formats/importing/survey/sightings.ts';
import { outlineBox } from '../../../core/geometry/outline.ts';
import { readCells, usedRange } from '../../../core/scene/cells.ts';
import { cellSizeOf, objectCentre, objectOutline } from '../../../core/scene/placement.ts';
import type { Scene } from '../../../core/scene/project.ts';
import { type Tile, withoutFlips } from '../../../core/scene/tile.ts';
import { drawDot, drawOutline } from '../../canvas/drawing.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';

/** The colour in which to show each sighting. */
export type Marks = ReadonlyMap<Sighting, string>;

const OPACITY = 0.65;
/** In CSS pixels. A smaller object is shown as a dot, or it would be lost on a large map. */
const SMALLEST_SHAPE = 5;

function paintCells({ context }: DrawContext, scene: Scene, source: SourceLayer, colors: Map<Tile, string>): void {
  const { layer, offset } = source;
  if (layer.kind !== 'tiles') return;
  const { columns, rows } = gridSizeIn(scene, source);
  const range = colors.has(0) ? { left: 0, top: 0, right: columns, bottom: rows } : usedRange(layer.cells);
  if (!range) return;
  const { width, height } = cellSizeOf(scene, layer);
  // One path for each colour, so that no seams show between the cells.
  const paths = new Map([...colors.values()].map((color) => [color, new Path2D()]));
  for (let row = range.top; row < range.bottom; row++) {
    const cells = readCells(layer.cells, { ...range, top: row, bottom: row + 1 });
    const colorAt = (index: number) => colors.get(withoutFlips(cells[index]));
    for (let start = 0, end = 0; start < cells.length; start = end) {
      const color = colorAt(start);
      while (end < cells.length && colorAt(end) === color) end++;
      const [x, y] = [offset.x + (range.left + start) * width, offset.y + row * height];
      if (color) paths.get(color)?.rect(x, y, (end - start) * width, height);
    }
  }
  context.globalAlpha = OPACITY;
  for (const [color, path] of paths) {
    context.fillStyle = color;
    context.fill(path);
  }
  context.globalAlpha = 1;
}

/** Fades the art, and colours the marked cells and objects of one scene. */
export function paintCatches(drawing: DrawContext, scene: Scene, marks: Marks): void {
  const { context, box, theme, pixel } = drawing;
  const here = [...marks].flatMap(([sighting, color]) =>
    sighting.places.filter((place) => place.scene === scene).map(({ layer }) => ({ ...sighting, layer, color })),
  );
  context.globalAlpha = here.length ? 0.45 : 0;
  context.fillStyle = theme.halo;
  context.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  context.globalAlpha = 1;

  const byLayer = new Map<SourceLayer, Map<Tile, string>>();
  for (const { layer, tile, color } of here) {
    if (tile !== undefined) byLayer.set(layer, (byLayer.get(layer) ?? new Map<Tile, string>()).set(tile, color));
  }
  for (const [layer, colors] of byLayer) paintCells(drawing, scene, layer, colors);
  for (const { object, layer, color } of here) {
    if (!object) continue;
    const placed = { object, offset: layer.offset };
    const outline = objectOutline(placed);
    const { left, top, right, bottom } = outlineBox(outline);
    if (Math.max(right - left, bottom - top) < SMALLEST_SHAPE * pixel)
      drawDot(drawing, objectCentre(placed), 2.5, color);
    else drawOutline(drawing, outline, { color, fill: OPACITY, width: 1, halo: false });
  }
}
