import { InputError } from '../../errors.ts';
import type { TileRuleSet } from '../../scene/auto-tiles/tile-rules.ts';
import { enforceLimit } from '../../scene/limits.ts';
import type { Size } from '../../scene/objects.ts';
import type { ImportContext } from '../importing/context.ts';
import { CellBudget } from '../native/cell-rows.ts';
import type { Fields } from '../syntax/fields.ts';
import type { JsonRecord } from '../syntax/record.ts';
import { Palette } from './palette.ts';
import { definitionsIn } from './records.ts';
import { type ImageFinder, TilesetLibrary } from './tilesets.ts';

/** A gibibyte of cells. A lone tile takes a whole chunk, so a small file could otherwise ask for any amount. */
const MOST_CHUNKS = 2 ** 18;

/** What the levels of one project share while they are read. */
export class ProjectJob {
  readonly library: TilesetLibrary;
  readonly layerDefinition: (uid: number) => Fields;
  readonly entityDefinition: (uid: number) => Fields;
  /** By the uid of their layer definition. */
  readonly ruleSets = new Map<number, TileRuleSet>();
  chunksSpent = 0;
  private readonly palettes = new Map<string, Palette>();

  constructor(
    readonly context: ImportContext,
    path: string,
    definitions: Fields,
    /** LDtk's id for the project, or '' in old versions. */
    readonly iid: string,
  ) {
    const findImage: ImageFinder = (reference, declared) => context.images.collect(path, reference, declared);
    this.library = new TilesetLibrary(context, findImage, definitions.children('tilesets'));
    this.layerDefinition = definitionsIn(definitions, 'layers');
    this.entityDefinition = definitionsIn(definitions, 'entities');
  }

  paletteOf(layerName: string, gridSize: number, definition: Fields): Palette {
    const palette =
      this.palettes.get(layerName) ?? new Palette(this.context, this.library, layerName, gridSize, definition);
    this.palettes.set(layerName, palette);
    return palette;
  }

  paletteWithId(tilesetId: number | undefined): Palette | undefined {
    return [...this.palettes.values()].find((palette) => palette.tilesetId === tilesetId);
  }

  finish(): void {
    for (const palette of this.palettes.values()) palette.finish();
  }
}

/** Hands out one level's ids, and holds it to the limits as it grows. */
export class LevelJob {
  /** By iid. */
  readonly entityIds = new Map<string, number>();
  private readonly objectIds = new Map<JsonRecord, number>();
  private readonly cellBudget = new CellBudget();
  private layerCount = 0;
  private objectCount = 0;

  constructor(
    readonly project: ProjectJob,
    readonly levelName: string,
    private readonly sceneGridSize: number,
  ) {}

  nextLayerId(): number {
    enforceLimit('layers', ++this.layerCount);
    return this.layerCount;
  }

  nextObjectId(): number {
    enforceLimit('objects', ++this.objectCount);
    return this.objectCount;
  }

  objectIdOf(entity: JsonRecord): number {
    const id = this.objectIds.get(entity) ?? this.nextObjectId();
    this.objectIds.set(entity, id);
    if (typeof entity.iid === 'string') this.entityIds.set(entity.iid, id);
    return id;
  }

  spendChunks(count: number): void {
    this.cellBudget.spend(count);
    this.project.chunksSpent += count;
    if (this.project.chunksSpent > MOST_CHUNKS)
      throw new InputError('The project is past the limit of 1 GiB of cells.');
  }

  /** To be spread into a tile layer. */
  ownGrid(size: number): { cellSize?: Size } {
    return size === this.sceneGridSize ? {} : { cellSize: { width: size, height: size } };
  }
}
