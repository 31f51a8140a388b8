import type { Layer, ObjectLayer, TileLayer } from '../../../scene/layers.ts';
import { enforceLimit } from '../../../scene/limits.ts';
import { isSolidLayerName } from '../../importing/treatment.ts';
import { fileNameOf } from '../../paths.ts';
import { Fields, wrongValue } from '../../syntax/fields.ts';
import { type JsonRecord, recordOf, recordsIn } from '../../syntax/record.ts';
import { within } from '../../text.ts';
import type { ConventionReader } from '../conventions.ts';
import { sortedTopDown } from '../draw-order.ts';
import { OVERHEAD_PROPERTY } from '../field-names.ts';
import { keepForeign } from '../foreign.ts';
import { isPaintedAreas } from '../painted-areas.ts';
import { layerTreatment } from '../role-names.ts';
import { CellReader } from './cells.ts';
import { idKeeper } from './ids.ts';
import { ObjectReader, type TileFinder } from './objects.ts';
import type { Session } from './session.ts';
import type { GidTable } from './tileset-library.ts';

type LayerBase = Omit<ObjectLayer, 'kind' | 'objects'>;

const USUAL_FIELDS = { x: 0, y: 0, parallaxx: 1, parallaxy: 1, mode: 'normal' };

function everyLayer(records: JsonRecord[]): JsonRecord[] {
  return records.flatMap((record) => [record, ...everyLayer(recordsIn(record.layers))]);
}

/** Reads the layer tree of one map. */
export class LayerReader {
  private readonly session: Session;
  private readonly path: string;
  private readonly idOf: (record: JsonRecord) => number;
  private readonly cells: CellReader;
  readonly objects: ObjectReader;

  constructor(session: Session, path: string, records: JsonRecord[], gids: GidTable, findTile: TileFinder) {
    const all = everyLayer(records);
    enforceLimit('layers', all.length);
    this.session = session;
    this.path = path;
    this.idOf = idKeeper(all);
    this.cells = new CellReader(gids, all);
    this.objects = new ObjectReader(
      session,
      path,
      all.flatMap(({ objects }) => recordsIn(objects)),
      findTile,
    );
  }

  read(records: JsonRecord[]): Layer[] {
    return records.map((record) => within(`layer ${JSON.stringify(record.name ?? '')}`, () => this.readLayer(record)));
  }

  private readLayer(record: JsonRecord): Layer {
    const fields = new Fields(record);
    const type = fields.text('type');
    // Before Tiled 0.15, an image layer had a position in place of an offset.
    const offset = (axis: string) =>
      fields.distance(`offset${axis}`, type === 'imagelayer' ? fields.distance(axis, 0) : 0);
    const tint = fields.color('tintcolor');
    fields.skip('id');
    const base = {
      id: this.idOf(record),
      name: fields.text('name'),
      visible: fields.flag('visible', true),
      locked: fields.flag('locked'),
      opacity: Math.max(0, Math.min(1, fields.number('opacity', 1))),
      offset: { x: offset('x'), y: offset('y') },
      ...(tint ? { tint } : {}),
      properties: this.session.gamePropertiesOf(fields),
    };
    if (type === 'tilelayer') return this.readTileLayer(fields, base);
    if (type === 'objectgroup') return this.readObjectLayer(fields, base);
    const unused = () => keepForeign(fields.rest(USUAL_FIELDS));
    if (type === 'group') return { kind: 'group', ...base, layers: this.read(fields.children('layers')), ...unused() };
    if (type !== 'imagelayer') throw wrongValue('type', 'tilelayer, objectgroup, imagelayer or group', record.type);
    const repeat = { repeatX: fields.flag('repeatx'), repeatY: fields.flag('repeaty') };
    return { kind: 'image', ...base, image: this.session.image(fields, this.path), ...repeat, ...unused() };
  }

  private conventionsOf({ name }: LayerBase, fields: Fields): ConventionReader {
    const warn = (warning: string) =>
      this.session.context.warn(`${fileNameOf(this.path)}: layer "${name}": ${warning}`);
    return this.session.conventionsOf(this.session.propertiesOf(fields), fields.peek('class'), warn);
  }

  private readTileLayer(fields: Fields, base: LayerBase): TileLayer {
    const format = {
      encoding: fields.text('encoding').toLowerCase(),
      compression: fields.text('compression').toLowerCase(),
    };
    const cells = this.cells.read(fields, format);
    if (isPaintedAreas(base)) return { kind: 'tiles', ...base, solid: false, cells };
    const conventions = this.conventionsOf(base, fields);
    const solid = conventions.flag('collides') ?? isSolidLayerName(base.name);
    const area = this.session.areas.read(conventions);
    const overhead = conventions.flag(OVERHEAD_PROPERTY) ? { overhead: true } : {};
    const notes = { ...conventions.notes(), ...(format.encoding === 'base64' ? format : {}) };
    const kept = { properties: conventions.remaining(), ...keepForeign(fields.rest(USUAL_FIELDS), notes) };
    return { kind: 'tiles', ...base, solid, ...(area === undefined ? {} : { area }), ...overhead, cells, ...kept };
  }

  /** The layer's meaning passes to its objects, so its own properties stay as they are. */
  private readObjectLayer(fields: Fields, base: LayerBase): ObjectLayer {
    const records = fields.children('objects');
    const treatment = layerTreatment(base, this.conventionsOf(base, fields));
    const draworder = fields.text('draworder', 'topdown');
    const unused = recordOf({ ...fields.rest(USUAL_FIELDS), draworder: draworder === 'index' ? undefined : draworder });
    const listed = this.objects.read(records, { ...treatment, name: base.name });
    const { objects, notes } = draworder === 'index' ? { objects: listed, notes: {} } : sortedTopDown(listed);
    return { kind: 'objects', ...base, objects, ...keepForeign(unused, notes) };
  }
}
