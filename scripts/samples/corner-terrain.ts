import { type Tile, tileIdOf } from '../../core/scene/tile.ts';
import type { TerrainSet, TileInfo } from '../../core/scene/tilesets.ts';
import type { Corners } from './art/ground.ts';
import { type Picture, pick } from './art/picture.ts';
import type { Sheet, Stamp } from './sheet.ts';

/** Which of two terrains each corner has, in the standard block of 4 x 4 tiles that the auto-tile wizard knows. */
const BLOCK_CORNERS = ['00100', '10111', '01110', '00010', '00100'].map((row) => [...row].map(Number));

export interface TerrainArt {
  name: string;
  terrains: { name: string; color: string }[];
  /** `swell` is the frame of the waves, from 0. */
  draw(corners: Corners, seed: number, swell: number): Picture;
  describe(corners: Corners): Partial<TileInfo>;
}

/** Fills a sheet with the tiles of a corner terrain set, and picks among them as the terrain brush would. */
export class CornerTerrain {
  private readonly tilesByCorners = new Map<string, Tile[]>();
  private readonly set: TerrainSet;
  private readonly sheet: Sheet;
  private readonly art: TerrainArt;

  constructor(sheet: Sheet, art: TerrainArt) {
    const terrains = art.terrains.map((terrain) => ({ ...terrain, properties: [] }));
    this.set = { name: art.name, kind: 'corner', terrains, tiles: {}, properties: [] };
    this.sheet = sheet;
    this.art = art;
    sheet.tileset.terrainSets.push(this.set);
  }

  /** Adding the same corners again gives a variant. */
  add(corners: Corners, tileId = this.sheet.reserve(1, 1)[0][0]): void {
    const variants = this.tilesByCorners.get(corners.join()) ?? [];
    const tile = this.sheet.draw(tileId, this.art.draw(corners, variants.length, 0), this.art.describe(corners));
    this.tilesByCorners.set(corners.join(), [...variants, tile]);
    const [topLeft, topRight, bottomLeft, bottomRight] = corners;
    this.set.tiles[tileId] = [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft];
  }

  addVariants(terrain: number, count: number): void {
    for (let i = 0; i < count; i++) this.add([terrain, terrain, terrain, terrain]);
  }

  addTransitions(...pair: [outer: number, inner: number]): void {
    this.sheet.reserve(4, 4).forEach((ids, row) => {
      ids.forEach((id, column) => {
        this.add(
          cornersOf(column, row, (x, y) => pair[BLOCK_CORNERS[y][x]]),
          id,
        );
      });
    });
  }

  /** Every tile on which all three terrains meet. */
  addJunctions(...three: [number, number, number]): void {
    for (let mix = 0; mix < 3 ** 4; mix++) {
      const corners = [1, 3, 9, 27].map((place) => three[Math.floor(mix / place) % 3]);
      if (new Set(corners).size === 3) this.add(corners);
    }
  }

  /** Animates the tiles that hold any of these terrains. */
  addWaves(...wet: number[]): void {
    const frames = [...this.tilesByCorners].flatMap(([key, variants]) => {
      const corners = key.split(',').map(Number);
      if (!corners.some((terrain) => wet.includes(terrain))) return [];
      return variants.map((tile, seed): [number, Picture[]] => [
        tileIdOf(tile),
        [1, 2].map((swell) => this.art.draw(corners, seed, swell)),
      ]);
    });
    this.sheet.addSwaying(new Map(frames), 400);
  }

  /** Each variant of the tile with these corners. */
  stampsOf(corners: Corners): Stamp[] {
    return this.tilesByCorners.get(corners.join())?.map((tile) => [[tile]]) ?? [];
  }

  /** `terrainAt` gives the terrain of the grid point at a cell's top left. */
  tileAt(column: number, row: number, terrainAt: (x: number, y: number) => number): Tile {
    const corners = cornersOf(column, row, terrainAt);
    const variants = this.tilesByCorners.get(corners.join());
    if (!variants) throw new Error(`${this.set.name} has no tile for the corners ${corners} at ${column}, ${row}.`);
    return pick(variants, column, row);
  }
}

function cornersOf(column: number, row: number, terrainAt: (x: number, y: number) => number): Corners {
  return [0, 1, 2, 3].map((corner) => terrainAt(column + (corner % 2), row + (corner >> 1)));
}
