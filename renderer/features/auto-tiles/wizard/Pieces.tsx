import { joinsAt, NEIGHBOURS, type SheetLayout } from '../../../../core/scene/auto-tiles/sheet-layouts.ts';
import type { TileBlock } from '../../../../core/scene/auto-tiles/tile-rules.ts';
import { withMirroredTiles } from '../../../../core/scene/auto-tiles/wizard.ts';
import { REORIENTATION_ICONS } from '../../tiles/index.ts';
import { TilesPicture } from '../TilesPicture.tsx';
import { useGridFocus } from '../use-grid-focus.ts';

/** In CSS pixels, the room for the grid, and the largest piece. */
const [WIDTH, HEIGHT, LARGEST] = [360, 154, 36];
/** The edges of a diagram's three columns, as shares of its side. */
const [EDGES, HALVES] = [
  [0, 0.25, 0.75, 1],
  [0, 0.5, 0.5, 1],
];

/** An SVG path of the part of a tile that the terrain covers, in a square of side 1. */
function diagramOf(mask: number, kind: SheetLayout['kind']): string {
  const edges = kind === 'corners' ? HALVES : EDGES;
  const isFilled = (index: number) =>
    kind === 'sides' && index % 2 ? joinsAt(mask, index - 1) && joinsAt(mask, index + 1) : joinsAt(mask, index);
  return [{ x: 0, y: 0 }, ...NEIGHBOURS.filter((_, index) => isFilled(index))]
    .map(({ x, y }) => `M${edges[x + 1]} ${edges[y + 1]}H${edges[x + 2]}V${edges[y + 2]}H${edges[x + 1]}Z`)
    .join('');
}

interface Props {
  layout: SheetLayout;
  tiles: TileBlock;
  /** The index of the piece that the next click on the sheet sets. */
  chosen: number | null;
  onChoose(index: number | null): void;
  onClear(index: number): void;
}

/** Each piece of the layout, with its tile. Without one, or under the pointer, it shows the shape that it should have. */
export function Pieces({ layout, tiles, chosen, onChoose, onClear }: Props) {
  const masks = layout.masks.flat();
  const [given, shown] = [tiles, withMirroredTiles(layout, tiles)].map((block) => block.flat());
  const columns = layout.masks[0].length;
  const side = Math.floor(Math.min(LARGEST, WIDTH / columns - 2, HEIGHT / layout.masks.length));
  const focus = useGridFocus(columns, masks.length);
  return (
    <fieldset
      className="wizard-pieces"
      aria-label="Pieces"
      style={{ gridTemplateColumns: `repeat(${columns}, ${side}px)`, gridAutoRows: side }}
      onKeyDown={(event) => (event.key === 'Delete' ? onClear(focus.index) : focus.onKeyDown(event))}
    >
      {[...masks.entries()].map(([index, mask]) => (
        <button
          key={index}
          type="button"
          aria-label={mask === null ? 'Unused' : `Piece ${index + 1}`}
          aria-pressed={index === chosen}
          aria-disabled={mask === null}
          {...focus.cell(index)}
          onClick={() => onChoose(index === chosen || mask === null ? null : index)}
        >
          {shown[index] > 0 && <TilesPicture block={[[shown[index]]]} side={side} />}
          {mask !== null && (
            <svg className="piece-shape" viewBox="0 0 1 1" data-covered={shown[index] > 0} aria-hidden="true">
              <path d={diagramOf(mask, layout.kind)} />
            </svg>
          )}
          {shown[index] > 0 && !given[index] && <REORIENTATION_ICONS.flipX />}
        </button>
      ))}
    </fieldset>
  );
}
