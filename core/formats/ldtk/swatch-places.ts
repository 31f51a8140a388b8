// A value's tile id is its place on the sheet. Cells and rules made in Polku hold that id, so an update must not move it.
import { LIMITS } from '../../scene/limits.ts';
import { fieldOf } from '../../scene/merge/plain-data.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import { swatchId } from '../swatches.ts';

/** The name of the IntGrid layer whose values the tileset holds. */
export const intGridLayerOf = ({ foreign }: Tileset) => fieldOf(foreign?.ldtk, 'intGridLayer');

export class SwatchPlaces {
  /** By place. A value that LDtk has deleted keeps its colour, since it may still be in use here. */
  readonly earlierColors: (string | null)[] = [];
  private readonly earlierPlaces = new Map<unknown, number>();
  private next = 0;

  /** `earlier` is the tileset as the project has it, in an update. */
  constructor(private readonly earlier?: Tileset) {
    for (let place = 0; earlier && place < LIMITS.values.most; place++) {
      const number = earlier.tiles[swatchId(place)]?.properties.find(({ name }) => name === 'value');
      if (!number) continue;
      this.earlierPlaces.set(number.value, place);
      this.earlierColors[place] = earlier.values?.[swatchId(place)]?.color ?? null;
    }
  }

  /** Ask once for each value. */
  placeOf(value: number): number {
    const known = this.earlierPlaces.get(value);
    if (known !== undefined) return known;
    while (this.earlier?.tiles[swatchId(this.next)]) this.next++;
    return this.next++;
  }
}
