import { type Box, intersectBoxes } from '../../core/geometry/box.ts';
import { retileAll } from '../../core/scene/auto-tiles/retile.ts';
import { newObject, newTileInfo, newTileset } from '../../core/scene/defaults.ts';
import { thereAndBack } from '../../core/scene/edits/animations.ts';
import type { SceneObject } from '../../core/scene/objects.ts';
import type { Project, ProjectBundle } from '../../core/scene/project.ts';
import { bindNames } from '../../core/scene/references/names.ts';
import { makeTile, sheetPosition, sheetTileId, type Tile, tileIdOf } from '../../core/scene/tile.ts';
import type { TileInfo, Tileset } from '../../core/scene/tilesets.ts';
import { Picture, TILE } from './art/picture.ts';
import type { SpriteSheets } from './sprite-sheet.ts';

/** A picture's tiles, row by row. */
export type Stamp = Tile[][];

/** Left, top, right and bottom, in pixels of a picture. */
export type Sides = readonly [number, number, number, number];

export interface StampRules extends Partial<TileInfo> {
  /** What blocks. Tiles that it covers are solid, and those that it cuts get a collision shape. */
  blocks?: Sides[];
  /** Pixels from the top of the whole picture down to where it stands. Left out, that is the bottom of what blocks. */
  foot?: number;
}

export function roundCollider(x: number, y: number, radius: number): SceneObject {
  const shape = { kind: 'ellipse', width: 2 * radius, height: 2 * radius } as const;
  return newObject(1, { x: x - radius, y: y - radius, rotation: 0, shape }, { kind: 'collider' });
}

function collisionOf(cell: Box, blocks: readonly Sides[]): Partial<TileInfo> {
  const parts = blocks
    .map(([left, top, right, bottom]) => intersectBoxes(cell, { left, top, right, bottom }))
    .map(({ left, top, right, bottom }) => ({ left, top, width: right - left, height: bottom - top }))
    .filter(({ width, height }) => width > 0 && height > 0);
  if (parts.some(({ width, height }) => width === TILE && height === TILE)) return { solid: true };
  const shapes = parts.map(({ left, top, width, height }, index) => {
    const shape = { kind: 'rectangle', width, height } as const;
    return newObject(index + 1, { x: left - cell.left, y: top - cell.top, rotation: 0, shape }, { kind: 'collider' });
  });
  return shapes.length ? { shapes } : {};
}

/** A tileset and its image, filled picture by picture. */
export class Sheet {
  readonly tileset: Tileset;
  private readonly columns: number;
  private readonly pictures: { picture: Picture; column: number; row: number }[] = [];
  private readonly taken = new Set<number>();
  private rows = 0;

  constructor(id: number, name: string, columns: number, tileSize = TILE) {
    this.tileset = newTileset(id, name, tileSize);
    this.columns = columns;
  }

  /** The tile ids of the first free block of that size, row by row. */
  reserve(columns: number, rows: number): number[][] {
    for (let place = 0; ; place++) {
      const [left, top] = [place % this.columns, Math.floor(place / this.columns)];
      const ids = Array.from({ length: rows }, (_, y) =>
        Array.from({ length: columns }, (_, x) => sheetTileId(left + x, top + y)),
      );
      if (left + columns > this.columns || ids.flat().some((id) => this.taken.has(id))) continue;
      for (const id of ids.flat()) this.taken.add(id);
      this.rows = Math.max(this.rows, top + rows);
      return ids;
    }
  }

  /** Draws a picture with its top left on a reserved tile, and notes what is known of that tile. */
  draw(tileId: number, picture: Picture, info: Partial<TileInfo> = {}): Tile {
    this.pictures.push({ picture, ...sheetPosition(tileId) });
    return this.describe(tileId, info);
  }

  private describe(tileId: number, info: Partial<TileInfo>): Tile {
    if (Object.keys(info).length) this.tileset.tiles[tileId] = { ...newTileInfo(), ...info };
    return makeTile(this.tileset.id, tileId);
  }

  add(picture: Picture, { blocks = [], foot, ...info }: StampRules = {}): Stamp {
    const ground = foot ?? Math.max(0, ...blocks.map(([, , , bottom]) => bottom));
    const size = this.tileset.tileWidth;
    const ids = this.reserve(picture.width / size, picture.height / size);
    this.draw(ids[0][0], picture);
    return ids.map((row, y) =>
      row.map((id, x) => {
        const cell = { left: x * size, top: y * size, right: (x + 1) * size, bottom: (y + 1) * size };
        const standing = ground > cell.top ? { foot: ground - cell.top } : {};
        return this.describe(id, { ...info, ...collisionOf(cell, blocks), ...standing });
      }),
    );
  }

  /** The first frame's tile plays them all. */
  addAnimation(frames: Picture[], milliseconds: number): Stamp {
    const stamps = frames.map((frame) => this.add(frame));
    const animation = stamps.map(([[tile]]) => ({ tileId: tileIdOf(tile), milliseconds }));
    return [[this.describe(animation[0].tileId, { animation })]];
  }

  /** Has each tile sway through its later frames and back. Those go in new rows, below all the other tiles. */
  addSwaying(laterFrames: ReadonlyMap<number, Picture[]>, milliseconds: number): void {
    const count = [...laterFrames.values()].flat().length;
    const free = this.reserve(this.columns, Math.ceil(count / this.columns)).flat();
    for (const [first, pictures] of laterFrames) {
      const info = this.tileset.tiles[first];
      const later = free.splice(0, pictures.length);
      for (const [index, picture] of pictures.entries()) this.draw(later[index], picture, info);
      const animation = thereAndBack([first, ...later].map((tileId) => ({ tileId, milliseconds })));
      this.describe(first, { ...info, animation });
    }
  }

  finish(): { tileset: Tileset; path: string; png: Uint8Array } {
    const size = this.tileset.tileWidth;
    const image = new Picture(this.columns * size, this.rows * size);
    for (const { picture, column, row } of this.pictures) image.paste(picture, column * size, row * size);
    const path = `images/${this.tileset.name.toLowerCase().replaceAll(' ', '-')}.png`;
    const tileset = { ...this.tileset, image: { path, width: image.width, height: image.height } };
    return { tileset, path, png: image.toPng() };
  }
}

/** The project with the sheets as its tilesets, its rule layers drawn, and all the images. */
export function bundleOf(project: Project, sheets: Sheet[], sprites: SpriteSheets): ProjectBundle {
  const finished = sheets.map((sheet) => sheet.finish());
  return {
    project: retileAll(bindNames({ ...project, tilesets: finished.map(({ tileset }) => tileset) })),
    images: new Map([...finished.map(({ path, png }) => [path, png] as const), ...sprites.images]),
    warnings: [],
  };
}
