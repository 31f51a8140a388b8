import { MARK_STEPS, USED_MARKS } from '../../../../core/scene/terrain/marks.ts';
import type { TerrainSet, Tileset } from '../../../../core/scene/tilesets.ts';
import { Section } from '../../../ui/layout.tsx';
import { TilePalette } from '../palette/TilePalette.tsx';

export const KINDS = [
  { kind: 'corner', name: 'Corner set', parts: 'corners', use: '16 tiles, for ground and caves' },
  { kind: 'edge', name: 'Edge set', parts: 'sides', use: '16 tiles, for roads and fences' },
  { kind: 'mixed', name: 'Blob set', parts: 'sides and corners', use: '47 tiles, for walls and cliffs' },
] as const;
export type Kind = (typeof KINDS)[number];

/** The least and most CSS pixels of a tile on a sheet that is to be marked. */
export const SHEET_CELLS: [number, number] = [40, 72];

/** A tile, with the parts that such a set marks. */
function KindPicture({ kind }: { kind: TerrainSet['kind'] }) {
  return (
    <svg viewBox="-16 -16 32 32" aria-hidden="true">
      {USED_MARKS[kind].map((at) => (
        <rect key={at} x={10 * MARK_STEPS[at][0] - 4} y={10 * MARK_STEPS[at][1] - 4} width={8} height={8} rx={1.5} />
      ))}
    </svg>
  );
}

/**
 * Asks for the kind of a tileset's first terrain set. The sheet is shown too, since the user decides by looking at it.
 */
export function TerrainKinds({ tileset, onAdd }: { tileset: Tileset; onAdd(kind: Kind): void }) {
  return (
    <>
      <div className="tileset-sheet">
        <TilePalette
          label="Tiles"
          tileset={tileset}
          cellRange={SHEET_CELLS}
          chosen={new Set()}
          decorate={() => {}}
          onChoose={() => {}}
        />
      </div>
      <div className="tileset-side">
        <Section title="Add a terrain set">
          <p className="note">
            Mark which parts of the tiles show a terrain, and the terrain brush picks the edges and corners for you.
          </p>
          {KINDS.map((kind) => (
            <button key={kind.kind} type="button" className="terrain-kind" onClick={() => onAdd(kind)}>
              <KindPicture kind={kind.kind} />
              <strong>{kind.name}</strong>
              <span className="note">{kind.use}</span>
            </button>
          ))}
        </Section>
      </div>
    </>
  );
}
