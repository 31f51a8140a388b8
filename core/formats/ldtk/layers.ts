import { InputError } from '../../errors.ts';
import { newGroupLayer, newObjectLayer, newTileLayer } from '../../scene/defaults.ts';
import type { Layer } from '../../scene/layers.ts';
import type { Role } from '../../scene/objects.ts';
import { Fields, numberFrom, wrongValue } from '../syntax/fields.ts';
import type { JsonRecord } from '../syntax/record.ts';
import { within } from '../text.ts';
import { readEntity } from './entities.ts';
import { readIntGrid } from './int-grid.ts';
import type { LevelJob } from './job.ts';
import { gridSizeOf, keepForeign, shareOf } from './records.ts';
import { emptyTileLayer, stackTiles } from './tile-stack.ts';

/** One layer instance while it is read. */
interface Source {
  fields: Fields;
  definition: Fields;
  name: string;
  gridSize: number;
  /** Painted tiles, then those of rules. */
  tiles: JsonRecord[];
  job: LevelJob;
}

function tileLayers({ fields, definition, gridSize, tiles, job }: Source, role: Role): Layer[] {
  if (!tiles.length) return [];
  // Early versions of LDtk named the tileset in the definition alone.
  const uid = numberFrom(
    fields.take('__tilesetDefUid') ?? definition.take('tilesetDefUid') ?? definition.take('autoTilesetDefUid') ?? null,
  );
  if (uid === undefined) throw new InputError('It has tiles, but names no tileset.');
  const sheet = job.project.library.sheet(uid);
  const spare = gridSize - sheet.tileset.tileWidth;
  const pivotShift = {
    x: spare * shareOf(definition, 'tilePivotX', 0),
    y: spare * shareOf(definition, 'tilePivotY', 0),
  };
  return stackTiles(tiles, { sheet, pivotShift, role }, job);
}

const numbered = (layers: Layer[], name: string) =>
  layers.map((layer, index) => ({ ...layer, name: index ? `${name} ${index + 1}` : name }));

function tileParts(source: Source): Layer[] {
  const { name, gridSize, job } = source;
  const { rules, warn } = job.project.context;
  const match = rules.foresee({ kind: 'layer', layer: name });
  const role = match ? rules.roleOf(match, 'prop', warn) : { kind: 'none' as const };
  const layers = tileLayers(source, role);
  return numbered(layers.length ? layers : [emptyTileLayer(job.nextLayerId(), gridSize, job)], name);
}

/** The values decide what is solid. Where rules draw tiles for them, they are hidden under those, as in LDtk. */
function intGridParts(source: Source): Layer[] {
  const { fields, definition, name, gridSize, tiles, job } = source;
  const palette = job.project.paletteOf(name, gridSize, definition);
  const painted = { cells: readIntGrid(fields, palette, job), values: palette.tilesetId, ...job.ownGrid(gridSize) };
  const values = { ...newTileLayer(job.nextLayerId(), name), visible: !tiles.length, ...painted };
  const drawn = numbered(tileLayers(source, { kind: 'none' }), `${name} tiles`);
  // In a group of their own, they fold away or hide with one click to show the values.
  if (drawn.length > 1) return [values, { ...newGroupLayer(job.nextLayerId(), `${name} tiles`), layers: drawn }];
  return [values, ...drawn];
}

function entityParts({ fields, name, job }: Source): Layer[] {
  const records = fields.children('entityInstances');
  const objects = records.map((record, index) =>
    within(
      () => `entity ${index + 1}`,
      () => readEntity(record, name, job),
    ),
  );
  return [{ ...newObjectLayer(job.nextLayerId(), name), objects }];
}

function partsOf(source: Source): Layer[] {
  const type = source.fields.take('__type');
  switch (typeof type === 'string' && type.trim().toLowerCase()) {
    case 'intgrid':
      return intGridParts(source);
    case 'tiles':
    case 'autolayer':
      return tileParts(source);
    case 'entities':
      return entityParts(source);
    default:
      throw wrongValue('__type', 'IntGrid, Tiles, AutoLayer or Entities', type);
  }
}

/** One layer, or a group where LDtk's takes several. */
function readLayer(fields: Fields, name: string, job: LevelJob): Layer {
  const definitionUid = fields.number('layerDefUid', -1);
  const definition = job.project.layerDefinition(definitionUid);
  const tiles = [...fields.children('gridTiles'), ...fields.children('autoLayerTiles')];
  const parts = partsOf({ fields, definition, name, gridSize: gridSizeOf(fields, '__gridSize'), tiles, job });
  const isPlain = parts.length === 1 && parts[0].opacity === 1 && !parts[0].offset.x && !parts[0].offset.y;
  const layer = isPlain ? parts[0] : { ...newGroupLayer(job.nextLayerId(), name), layers: parts };
  fields.skip('intGridCsv', 'entityInstances', '__cWid', '__cHei');
  return {
    ...layer,
    visible: fields.flag('visible', true),
    opacity: shareOf(fields, '__opacity', 1),
    offset: { x: fields.distance('__pxTotalOffsetX', 0), y: fields.distance('__pxTotalOffsetY', 0) },
    ...keepForeign({ layerDefUid: definitionUid, __type: fields.text('__type'), ...fields.rest() }),
  };
}

/** Bottom first, where LDtk lists them top first. */
export function readLayers(records: readonly JsonRecord[], job: LevelJob): Layer[] {
  const eachLayer = <T>(read: (fields: Fields, name: string) => T) =>
    records.toReversed().map((record) => {
      const fields = new Fields(record);
      const name = fields.text('__identifier');
      return within(`layer "${name}"`, () => read(fields, name));
    });
  // Numbered first, so that a field can refer to an entity that comes later.
  eachLayer((fields) => fields.children('entityInstances').map((entity) => job.objectIdOf(entity)));
  return eachLayer((fields, name) => readLayer(fields, name, job));
}
