import { Matcher } from '../../../../core/scene/auto-tiles/matcher.ts';
import { placeTiles } from '../../../../core/scene/auto-tiles/place-tiles.ts';
import type { RuleSetup } from '../../../../core/scene/auto-tiles/rule-input.ts';
import { rulesFromSheet, type TerrainSheet } from '../../../../core/scene/auto-tiles/wizard.ts';
import { gridFromBlocks } from '../../../../core/scene/cells.ts';
import { makeTile } from '../../../../core/scene/tile.ts';
import { tilesetOf } from '../../../../core/scene/tilesets.ts';
import { drawTile, tileLooks } from '../../../canvas/art/tile-looks.ts';
import { PreviewCanvas } from '../../../canvas/PreviewCanvas.tsx';
import { useEditor } from '../../../kernel/context.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import { currentProject } from '../../../kernel/view/current.ts';

/** Patches with outer and inner corners, a hole, a neck, a dead end and an island. */
const SAMPLE = [
  '......................',
  '.#######...###....#...',
  '.########..#####..#.#.',
  '.###..###########.#...',
  '.###..###..######.###.',
  '.########...####......',
  '...#####....####..##..',
  '......................',
];
const INSIDE = { left: 0, top: 0, right: SAMPLE[0].length, bottom: SAMPLE.length };
const VALUE_SET = 1;
const VALUES = gridFromBlocks([
  { range: INSIDE, cells: [...SAMPLE.join('')].map((sign) => (sign === '#' ? makeTile(VALUE_SET, 0) : 0)) },
]);
/** In CSS pixels. */
const CELL = 16;

/** A sample, drawn by the rules that the wizard would make. */
export function Trial({ layout, tiles }: Pick<TerrainSheet, 'layout' | 'tiles'>) {
  const editor = useEditor();
  const { tilesets } = currentProject(editor);
  const tileset = tilesetOf(tilesets, tiles.flat().find(Boolean) ?? 0);
  const cell = { width: tileset?.tileWidth || CELL, height: tileset?.tileHeight || CELL };
  function paint(drawing: DrawContext): void {
    const setup: RuleSetup = {
      ...{ valueSet: VALUE_SET, valueGroups: { 0: '' }, opaqueTiles: [], seed: 0, tileset: undefined },
      ...{ inside: INSIDE, cell, tileBox: { x: 0, y: 0, ...cell } },
      rules: rulesFromSheet({ layout, tiles, value: '*', cell }, () => 0),
    };
    const looks = tileLooks(editor.images, tilesets, cell);
    for (const { tile, column, row, shift } of placeTiles(setup, new Matcher(setup).matches(VALUES, {}, INSIDE)))
      drawTile(drawing, looks.of(tile), column * cell.width + shift.x, row * cell.height + shift.y);
  }
  return (
    <PreviewCanvas
      className="chequered"
      role="img"
      aria-label="A trial of the rules"
      box={{ ...INSIDE, right: INSIDE.right * cell.width, bottom: INSIDE.bottom * cell.height }}
      zoom={CELL / Math.max(cell.width, cell.height)}
      paint={paint}
    />
  );
}
