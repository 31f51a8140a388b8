import { InputError } from '../errors.ts';
import { type Box, boxesOverlap, growBox } from '../geometry/box.ts';
import { type Outline, outlineBox, signedArea } from '../geometry/outline.ts';
import { type CellGrid, type CellRange, readCells } from '../scene/cells.ts';
import type { PlacedLayer, TileLayer } from '../scene/layers.ts';
import type { Size } from '../scene/objects.ts';
import { cellSizeOf, tileShapeOutlines, tileTransform } from '../scene/placement.ts';
import type { Scene } from '../scene/project.ts';
import { FLIP_DIAGONAL, makeTile, type Tile, tileIdOf } from '../scene/tile.ts';
import { type TileInfo, type Tileset, tilesetOf } from '../scene/tilesets.ts';
import { type CellLayout, cellsOver } from './cell-window.ts';

/** What the value in a cell means to the bake. */
export interface CellEffect {
  fillsCell: boolean;
  /** Collision shapes, relative to the cell's top left. */
  shapes: Outline[];
  /** An area type's id, or 0. */
  area: number;
  /** Equal for equal effects. */
  signature: string;
}

function newEffect(fillsCell: boolean, shapes: Outline[], area: number): CellEffect {
  return { fillsCell, shapes, area, signature: JSON.stringify([fillsCell, shapes, area]) };
}

const NO_EFFECT = newEffect(false, [], 0);

/** What a window of cells holds. The arrays cover `range` row by row, and are null when they would be all 0. */
export interface CellContents {
  range: CellRange;
  /** 1 where the whole cell is solid. */
  filled: Uint32Array | null;
  /** Whether every cell is solid. */
  isFull: boolean;
  areas: Uint32Array | null;
  /** The distinct ids in `areas`, in order of first appearance. */
  areaIds: ReadonlySet<number>;
  shapes: Outline[];
}

/** A grid of cells as the bake sees it: a tile layer, or the painted areas. */
export class CellSource {
  private readonly effects = new Map<number, CellEffect>([[0, NO_EFFECT]]);

  constructor(
    readonly id: number,
    readonly cells: CellGrid,
    readonly layout: CellLayout,
    /** How far a tile's collision shapes can reach outside its cell. */
    readonly overhang: number,
    /** The inputs of `findEffect`. Sources with identical settings give the same effects. */
    readonly settings: readonly unknown[],
    private readonly findEffect: (value: number) => CellEffect,
  ) {}

  emptied(): CellSource {
    return new CellSource(this.id, {}, this.layout, this.overhang, this.settings, this.findEffect);
  }

  effectOf(value: number): CellEffect {
    let effect = this.effects.get(value);
    if (!effect) {
      effect = this.findEffect(value);
      this.effects.set(value, effect);
    }
    return effect;
  }

  contentsOf(box: Box): CellContents {
    const range = cellsOver(this.layout, box);
    const cells = readCells(this.cells, range);
    let areas: Uint32Array | null = null;
    const areaIds = new Set<number>();
    let filledCount = 0;
    let hasShapes = this.overhang > 0;
    // Each run of equal tiles is looked up once. `cells` is overwritten with the result, to save an allocation.
    for (let start = 0, end = 0; start < cells.length; start = end) {
      const value = cells[start];
      const { fillsCell, area, shapes } = this.effectOf(value);
      const mark = fillsCell ? 1 : 0;
      while (end < cells.length && cells[end] === value) cells[end++] = mark;
      filledCount += mark * (end - start);
      hasShapes ||= shapes.length > 0;
      if (!area) continue;
      areaIds.add(area);
      areas ??= new Uint32Array(cells.length);
      areas.fill(area, start, end);
    }
    const [filled, isFull] = [filledCount ? cells : null, filledCount === cells.length];
    return { range, filled, isFull, areas, areaIds, shapes: hasShapes ? this.shapesIn(box) : [] };
  }

  private shapesIn(box: Box): Outline[] {
    const { offset, cell } = this.layout;
    const range = cellsOver(this.layout, growBox(box, this.overhang));
    const columns = range.right - range.left;
    const found: Outline[] = [];
    readCells(this.cells, range).forEach((value, index) => {
      for (const shape of this.effectOf(value).shapes) {
        const left = offset.x + (range.left + (index % columns)) * cell.width;
        const top = offset.y + (range.top + Math.floor(index / columns)) * cell.height;
        const placed = { ...shape, points: shape.points.map(({ x, y }) => ({ x: left + x, y: top + y })) };
        if (boxesOverlap(outlineBox(placed), box)) found.push(placed);
      }
    });
    return found;
  }
}

/** Layer ids are never negative. */
const PAINTED_AREAS_ID = -1;

export function paintedAreaSource({ paintedAreas, tileWidth, tileHeight }: Scene): CellSource {
  const layout = { offset: { x: 0, y: 0 }, cell: { width: tileWidth, height: tileHeight } };
  return new CellSource(PAINTED_AREAS_ID, paintedAreas, layout, 0, [], (area) => newEffect(false, [], area));
}

export function tileSource(tilesets: Tileset[], scene: Scene, { layer, offset }: PlacedLayer<TileLayer>): CellSource {
  const cell = cellSizeOf(scene, layer);
  const overhang = Math.max(0, ...tilesets.map((tileset) => overhangOf(tileset, cell)));
  const settings = [tilesets, layer.solid, layer.area];
  return new CellSource(layer.id, layer.cells, { offset, cell }, overhang, settings, (tile) => {
    const tileset = tilesetOf(tilesets, tile);
    const info = tileset?.tiles[tileIdOf(tile)];
    const area = info?.area ?? layer.area ?? 0;
    const shapes = tileset ? shapesOf(tileset, tile, cell) : [];
    if (shapes.length === 0) return newEffect(layer.solid || (info?.solid ?? false), [], area);
    // Tracing the boundary of many full cells is much faster than overlaying a square for each.
    const isFull = shapes.length === 1 && isWholeCell(shapes[0], cell);
    return newEffect(isFull, isFull ? [] : shapes, area);
  });
}

const knownToMatter = new WeakMap<Tileset['tiles'], boolean>();

/** Cached, because a game's tilesets describe thousands of tiles, and each layer of each scene asks. */
function affectsBake({ tiles }: Tileset): boolean {
  const matters = ({ solid, area, shapes }: TileInfo) => solid || area !== undefined || shapes.length > 0;
  const answer = knownToMatter.get(tiles) ?? Object.values(tiles).some(matters);
  knownToMatter.set(tiles, answer);
  return answer;
}

/** True if no tile in this layer can affect the bake, so its cells need not be read. */
export function isDecorationOnly(tilesets: readonly Tileset[], layer: TileLayer): boolean {
  return !layer.solid && layer.area === undefined && !tilesets.some(affectsBake);
}

function shapesOf(tileset: Tileset, tile: Tile, cell: Size): Outline[] {
  return tileShapeOutlines(tileset, tile, tileTransform(tileset, tile, cell));
}

function isWholeCell({ points, closed }: Outline, { width, height }: Size): boolean {
  const onCorners = points.every(({ x, y }) => (x === 0 || x === width) && (y === 0 || y === height));
  return closed && points.length === 4 && onCorners && Math.abs(signedArea(points)) === width * height;
}

const knownOverhangs = new WeakMap<Tileset, Map<string, number>>();

/** Cached, because it reads every shape of the tileset and is needed on every brush stroke. */
function overhangOf(tileset: Tileset, cell: Size): number {
  const known = knownOverhangs.get(tileset) ?? new Map<string, number>();
  knownOverhangs.set(tileset, known);
  const key = `${cell.width},${cell.height}`;
  const overhang = known.get(key) ?? measureOverhang(tileset, cell);
  known.set(key, overhang);
  return overhang;
}

/** Limits the work of a chunk, which reads all the cells within the overhang around it. */
const MAX_OVERHANG_CELLS = 512;

function measureOverhang(tileset: Tileset, cell: Size): number {
  let overhang = 0;
  for (const [tileId, { shapes }] of Object.entries(tileset.tiles)) {
    for (let flips = 0; shapes.length && flips < 8; flips++) {
      for (const shape of shapesOf(tileset, makeTile(tileset.id, Number(tileId), flips * FLIP_DIAGONAL), cell)) {
        const { left, top, right, bottom } = outlineBox(shape);
        overhang = Math.max(overhang, -left, -top, right - cell.width, bottom - cell.height);
        if (overhang <= MAX_OVERHANG_CELLS * Math.min(cell.width, cell.height)) continue;
        const limit = `the limit of ${MAX_OVERHANG_CELLS} cells from its tile`;
        throw new InputError(`A collision shape in the tileset "${tileset.name}" lies past ${limit}.`);
      }
    }
  }
  return overhang;
}
