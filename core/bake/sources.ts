import { type Box, boxCorners } from '../geometry/box.ts';
import type { Outline } from '../geometry/outline.ts';
import type { Ring } from '../geometry/overlay/clip.ts';
import { holeAreas } from '../scene/area-types.ts';
import type { CellGrid } from '../scene/cells.ts';
import { layersOfKind } from '../scene/layers.ts';
import { isEqual } from '../scene/merge/plain-data.ts';
import type { Project, Scene } from '../scene/project.ts';
import { type Change, changedCells, differenceInChunk, isSameSource } from './cell-changes.ts';
import { type CellSource, isDecorationOnly, paintedAreaSource, tileSource } from './cell-source.ts';
import { boxOfCells, traceCells } from './cell-window.ts';
import { ChunkGrid } from './chunk-grid.ts';
import { FootprintIndex } from './footprints.ts';
import { inflateOutline } from './inflate.ts';
import { ringInSteps } from './steps.ts';

/** An area type, and the rings that enclose the ground that has it. */
export interface AreaFill {
  area: number;
  overpass: boolean;
  rings: Ring[];
}

/** Everything in a box that affects the bake. Rings are in steps, and are accurate only inside the box. */
export interface Ground {
  defaultArea: number;
  /** The area types that cut even an overpass, when drawn after it. */
  holeAreas: readonly number[];
  /** Whether the tiles of one layer make all of the box solid. */
  isAllSolid: boolean;
  /** In order of priority, lowest first. */
  areaFills: AreaFill[];
  /** For each layer that has solid tiles, their boundaries. */
  solidTiles: Ring[][];
  /** Colliders, obstacles and tiles' collision shapes. */
  solids: Outline[];
  doors: { objectId: number; outline: Outline }[];
}

/** Reads a scene for the bake, one box at a time, and finds where each new version differs from the previous one. */
export class SceneSources {
  readonly grid: ChunkGrid;
  readonly footprints: FootprintIndex;
  private cellSources: CellSource[];
  private defaultArea: number;
  private holeAreas: number[];
  private readonly noted: Change[] = [];

  constructor(project: Project, scene: Scene) {
    this.grid = new ChunkGrid(scene);
    this.footprints = new FootprintIndex(this.grid);
    this.footprints.update(scene.layers, project.tilesets);
    this.cellSources = cellSourcesOf(project, scene, []);
    this.defaultArea = scene.defaultArea;
    this.holeAreas = holeAreas(project);
  }

  /** The scene must have kept its bounds and tile size. Returns the boxes in which something changed. */
  update(project: Project, scene: Scene): Change[] {
    const cellSources = cellSourcesOf(project, scene, this.cellSources);
    const holes = holeAreas(project);
    const changed = changedCells(this.cellSources, cellSources).concat(
      this.noted.splice(0),
      this.footprints.update(scene.layers, project.tilesets),
      scene.defaultArea === this.defaultArea && isEqual(holes, this.holeAreas) ? [] : [scene.bounds],
    );
    this.cellSources = cellSources;
    this.defaultArea = scene.defaultArea;
    this.holeAreas = holes;
    return changed;
  }

  /** Call this after changing a grid in place, which `update` cannot detect. The next `update` reports the change. */
  noteReplacedChunk(cells: CellGrid, key: string, old: Uint32Array | undefined): void {
    for (const source of this.cellSources) {
      const box = source.cells === cells && differenceInChunk(key, source, old, source, cells[key]);
      if (box) this.noted.push(box);
    }
  }

  groundIn(box: Box): Ground {
    const ground: Ground = {
      defaultArea: this.defaultArea,
      holeAreas: this.holeAreas,
      isAllSolid: false,
      areaFills: [],
      solidTiles: [],
      solids: [],
      doors: [],
    };
    for (const source of this.cellSources) {
      const { layout } = source;
      const { range, filled, isFull, areas, areaIds, shapes } = source.contentsOf(box);
      if (filled) {
        ground.isAllSolid ||= isFull;
        ground.solidTiles.push(
          isFull ? [ringInSteps(boxCorners(boxOfCells(layout, range)))] : traceCells(layout, range, filled, 1),
        );
      }
      for (const area of areaIds) {
        if (areas) ground.areaFills.push({ area, overpass: false, rings: traceCells(layout, range, areas, area) });
      }
      for (const shape of shapes) ground.solids.push(shape);
    }
    const footprints = this.footprints.within(box);
    for (const footprint of footprints) {
      if (footprint.kind === 'solid') ground.solids.push(footprint.outline);
      if (footprint.kind === 'door') ground.doors.push(footprint);
    }
    const areaShapes = footprints.filter((footprint) => footprint.kind === 'area').sort((a, b) => a.rank - b.rank);
    for (const { area, overpass, outline } of areaShapes)
      ground.areaFills.push({ area, overpass, rings: ringsOf(outline) });
    return ground;
  }

  /** Every solid that touches the box, with each row of solid tiles as one rectangle. */
  solidsIn(box: Box): Outline[] {
    const ofCells = this.cellSources.flatMap((source) => {
      const { range, filled, shapes } = source.contentsOf(box);
      const columns = range.right - range.left;
      for (let start = 0, end = 1; filled && start < filled.length; start = end++) {
        if (!filled[start]) continue;
        while (end % columns && filled[end]) end++;
        const left = range.left + (start % columns);
        const top = range.top + Math.floor(start / columns);
        const run = boxOfCells(source.layout, { left, top, right: left + end - start, bottom: top + 1 });
        shapes.push({ points: boxCorners(run), closed: true, radius: 0 });
      }
      return shapes;
    });
    return ofCells.concat(
      this.footprints.within(box).flatMap(({ kind, outline }) => (kind === 'solid' ? [outline] : [])),
    );
  }
}

/** The rings that enclose what the outline covers, with no inflation. */
export function ringsOf(outline: Outline): Ring[] {
  const { rings, interior } = inflateOutline(outline, 0);
  return interior ? [interior] : rings;
}

/** Reuses unchanged sources from `known`, because even testing whether a grid is empty reads all its keys. */
function cellSourcesOf({ tilesets }: Project, scene: Scene, known: readonly CellSource[]): CellSource[] {
  const tileSources = layersOfKind(scene.layers, 'tiles')
    .filter(({ layer }) => !isDecorationOnly(tilesets, layer))
    .map((placed) => tileSource(tilesets, scene, placed));
  return [...tileSources, paintedAreaSource(scene)].flatMap(
    (source) => known.find((old) => isSameSource(old, source)) ?? (hasAny(source.cells) ? source : []),
  );
}

function hasAny(cells: object): boolean {
  for (const _ in cells) return true;
  return false;
}
