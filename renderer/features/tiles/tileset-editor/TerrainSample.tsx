import { isMarked, markZone, type Zone } from '../../../../core/scene/edits/terrain-sets.ts';
import { markAtStep, missingPatterns, patternsOf, USED_MARKS } from '../../../../core/scene/terrain/marks.ts';
import { paintTerrain, type Spot } from '../../../../core/scene/terrain/paint-terrain.ts';
import { tileChooser } from '../../../../core/scene/terrain/tile-chooser.ts';
import type { TerrainSet, Tileset } from '../../../../core/scene/tilesets.ts';
import { drawPixels, tilePixels } from '../../../canvas/art/tile-looks.ts';
import { PreviewCanvas } from '../../../canvas/PreviewCanvas.tsx';
import { useEditor } from '../../../kernel/context.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import type { SetEdit } from './TerrainList.tsx';

/** A patch with outer and inner corners, a neck, a hole and an island. */
const SAMPLE = ['...........', '.###..####.', '.######..#.', '.##...####.', '....#......', '...........'];
/** In CSS pixels. */
const SAMPLE_CELL = 16;
const ZONE_NAMES = ['Top left', 'Top', 'Top right', 'Left', 'Middle', 'Right', 'Bottom left', 'Bottom', 'Bottom right'];

function sampleSpots(kind: TerrainSet['kind']): Spot[] {
  return SAMPLE.flatMap((line, row) =>
    [...line].flatMap((sign, column) => {
      if (sign !== '#') return [];
      const [x, y] = [2 * column + 1, 2 * row + 1];
      if (kind !== 'edge') return kind === 'corner' ? [{ x: x + 1, y: y + 1 }] : [{ x, y }];
      return [
        ...(line[column + 1] === '#' ? [{ x: x + 1, y }] : []),
        ...(SAMPLE[row + 1][column] === '#' ? [{ x, y: y + 1 }] : []),
      ];
    }),
  );
}

interface TerrainProps {
  tileset: Tileset;
  set: TerrainSet;
  terrain: number;
}

/** A sample painted with the current marks, and the number of the set's patterns that have a tile. */
export function TerrainSample({ tileset, set, terrain }: TerrainProps) {
  const { images } = useEditor();
  const inside = { left: 0, top: 0, right: SAMPLE[0].length + 1, bottom: SAMPLE.length };
  function paint({ context }: DrawContext): void {
    if (!Object.values(set.tiles).some((marks) => marks.includes(terrain))) return;
    context.imageSmoothingEnabled = tileset.tileWidth > SAMPLE_CELL * devicePixelRatio;
    const changes = paintTerrain(
      { cells: {}, inside, chooser: tileChooser(tileset, set, 0) },
      sampleSpots(set.kind),
      terrain,
    );
    for (const { column, row, value } of changes)
      if (value) drawPixels(context, tilePixels(images, tileset, value), column, row, 1, 1);
  }
  const all = patternsOf(set.kind).length;
  const missing = missingPatterns(set, terrain).length;
  return (
    <div className="terrain-sample">
      <PreviewCanvas
        className="chequered"
        role="img"
        aria-label="A trial of the terrain"
        box={inside}
        zoom={SAMPLE_CELL}
        paint={paint}
      />
      <p className="note" role="status">
        {missing ? `${all - missing} of ${all} patterns have a tile.` : `All ${all} patterns have a tile.`}
      </p>
    </div>
  );
}

/** One tile's marks as buttons, which the keyboard can reach. */
export function ZoneButtons({
  set,
  terrain,
  tileId,
  edit,
}: Omit<TerrainProps, 'tileset'> & { tileId: number; edit: SetEdit }) {
  return (
    <div className="terrain-sample">
      <fieldset
        className="zone-buttons"
        aria-label="Marks of the chosen tile"
        style={{ color: set.terrains[terrain - 1]?.color }}
      >
        {ZONE_NAMES.map((name, index) => {
          const zone: Zone = index === 4 ? 'middle' : markAtStep((index % 3) - 1, Math.floor(index / 3) - 1);
          if (zone !== 'middle' && !USED_MARKS[set.kind].includes(zone)) return <span key={name} />;
          const marked = isMarked(set, tileId, zone, terrain);
          const toggle = () =>
            edit(marked ? 'Unmark terrain' : 'Mark terrain', (each) => markZone(each, tileId, zone, terrain, !marked));
          return (
            <button key={name} type="button" title={name} aria-label={name} aria-pressed={marked} onClick={toggle} />
          );
        })}
      </fieldset>
      <p className="note">This tile</p>
    </div>
  );
}
