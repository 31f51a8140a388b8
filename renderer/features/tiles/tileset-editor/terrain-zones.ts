// Where on a tile each terrain mark is clicked and drawn.
import { between, distance, type Point } from '../../../../core/geometry/point.ts';
import { changeTerrainSet, isMarked, markZone, type Zone } from '../../../../core/scene/edits/terrain-sets.ts';
import { MARK_STEPS, markAtStep, USED_MARKS } from '../../../../core/scene/terrain/marks.ts';
import { tileIdOf } from '../../../../core/scene/tile.ts';
import type { PixelRect, TerrainSet, Tileset } from '../../../../core/scene/tilesets.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import type { EditorStores } from '../../../kernel/view/current.ts';
import type { SheetDrag } from '../palette/TilePalette.tsx';
import { tileSheet } from '../palette/tile-sheet.ts';
import { editTileset } from '../tilesets/edit-tileset.ts';
import type { TerrainChoice } from '../view.ts';

/** A drag is sampled at this interval, in cells, so that it skips no zone. */
const DRAG_STEP = 0.1;

/** `x` and `y` run from -1 to 1 across the tile. */
function zoneAt(kind: TerrainSet['kind'], x: number, y: number): Zone {
  const side = (at: number) => (at < 0 ? -1 : 1);
  if (kind === 'corner') return markAtStep(side(x), side(y));
  if (kind === 'edge') return Math.abs(x) > Math.abs(y) ? markAtStep(side(x), 0) : markAtStep(0, side(y));
  const third = (at: number) => (Math.abs(at) < 1 / 3 ? 0 : side(at));
  return third(x) || third(y) ? markAtStep(third(x), third(y)) : 'middle';
}

/** Marks each zone that a drag crosses, as one undo step. One that starts on a marked zone unmarks instead. */
export function beginMarking(
  editor: EditorStores,
  tileset: Tileset,
  choice: TerrainChoice,
  press: Point,
  erasing: boolean,
): SheetDrag {
  const sheet = tileSheet(tileset);
  const set = tileset.terrainSets[choice.set];
  function zonesAt({ x, y }: Point): [tileId: number, zone: Zone][] {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const tile = x >= 0 && y >= 0 && column < sheet.columns && row < sheet.rows && sheet.tileAt(column, row);
    return tile ? [[tileIdOf(tile), zoneAt(set.kind, 2 * (x - column) - 1, 2 * (y - row) - 1)]] : [];
  }
  const on = !erasing && !zonesAt(press).some((zone) => isMarked(set, ...zone, choice.terrain));
  const label = on ? 'Mark terrain' : 'Unmark terrain';
  let last = press;
  function move(to: Point): void {
    // Esc has rolled the drag back.
    if (!editor.document.getState().gesture) return;
    const steps = Math.ceil(distance(last, to) / DRAG_STEP) || 1;
    const zones = Array.from({ length: steps }, (_, step) => zonesAt(between(last, to, (step + 1) / steps))).flat();
    last = to;
    editTileset(editor, label, tileset.id, (each) =>
      changeTerrainSet(each, choice.set, (start) =>
        zones.reduce((marked, zone) => markZone(marked, ...zone, choice.terrain, on), start),
      ),
    );
  }
  editor.document.beginGesture(label);
  move(press);
  return { move, end: editor.document.commitGesture };
}

/** Draws a tile's marks in their terrains' colours. `strong` is the terrain that stands out. */
export function drawMarks(
  { context, theme }: DrawContext,
  set: TerrainSet,
  marks: readonly number[],
  rect: PixelRect,
  strong: number,
): void {
  const { x, y, width, height } = rect;
  const share = set.kind === 'corner' ? 0.36 : 1 / 3;
  const zones = USED_MARKS[set.kind].map((at): [readonly number[], number] => [MARK_STEPS[at], marks[at]]);
  if (set.kind === 'mixed') zones.push([[0, 0], marks.includes(strong) ? strong : (marks.find(Boolean) ?? strong)]);
  for (const [[across, down], terrain] of zones) {
    if (!terrain) continue;
    const [left, top] = [x + ((across + 1) * width * (1 - share)) / 2, y + ((down + 1) * height * (1 - share)) / 2];
    const inset = terrain === strong ? 1.5 : Math.min(width, height) * share * 0.3;
    context.beginPath();
    context.roundRect(left + inset, top + inset, width * share - 2 * inset, height * share - 2 * inset, 2);
    context.fillStyle = set.terrains[terrain - 1]?.color ?? theme.foreground;
    context.globalAlpha = 0.9;
    context.fill();
    // The edge is needed because a terrain's colour often matches its art.
    const edge = terrain === strong ? { strokeStyle: theme.foreground } : { strokeStyle: theme.halo, globalAlpha: 0.3 };
    Object.assign(context, { lineWidth: 1, ...edge });
    context.stroke();
  }
  context.globalAlpha = 1;
}
