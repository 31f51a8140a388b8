import { InputError } from '../../../errors.ts';
import { KINDS } from '../../../scene/kinds/kinds.ts';
import { enforceLimit } from '../../../scene/limits.ts';
import type { Role, SceneObject, Shape, Size } from '../../../scene/objects.ts';
import type { Piece } from '../../../scene/pieces/piece.ts';
import type { Property } from '../../../scene/properties.ts';
import { type Tile, tileIdOf } from '../../../scene/tile.ts';
import { type Tileset, tilePicture } from '../../../scene/tilesets.ts';
import { objectProperties, tileFacts } from '../../importing/rules/subjects.ts';
import { AS_NOTHING, type Treatment } from '../../importing/treatment.ts';
import { fileNameOf } from '../../paths.ts';
import { Fields, wrongValue } from '../../syntax/fields.ts';
import { isRecord, type JsonRecord, recordOf } from '../../syntax/record.ts';
import { within } from '../../text.ts';
import { swapDiagonalSize, tilesetAnchor } from '../anchors.ts';
import { isBlank, sameName } from '../conventions.ts';
import { keepForeign } from '../foreign.ts';
import { propertyRecords, readProperties } from '../properties.ts';
import { ROLE_PROPERTY, roleOfClass, roleOnLayer } from '../role-names.ts';
import { idKeeper } from './ids.ts';
import { readRole } from './roles.ts';
import type { Session, TiledFile } from './session.ts';

export interface PlacedTile {
  tile: Tile;
  tileset: Tileset;
}

/** Finds the tile with a global id: by the map's tilesets, or by those of the template that gives the id. */
export type TileFinder = (gid: number, template?: TiledFile) => PlacedTile;

/** What a layer makes of an object whose class says nothing. A tile's shapes have no name for it, and no rules. */
export type LayerTreatment = Treatment & { name?: string };

const SHAPE_FIELDS = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'];

/** An instance's fields lie over its template's, property by property. */
function overTemplate(instance: JsonRecord, template: JsonRecord): JsonRecord {
  const overridden = [
    ...(SHAPE_FIELDS.some((name) => instance[name]) ? SHAPE_FIELDS : []),
    ...(instance.type || instance.class ? ['type', 'class'] : []),
  ];
  const inherited = Object.entries(template).filter(([name]) => !overridden.includes(name));
  const own = Object.entries(instance).filter(([name, value]) => name !== 'template' && value !== '');
  const properties = [template, instance].flatMap((record) => readProperties(new Fields(record)));
  const byName = new Map(properties.map((property) => [property.name, property]));
  return { ...Object.fromEntries([...inherited, ...own]), properties: propertyRecords([...byName.values()]) };
}

function propShape({ tile, tileset }: PlacedTile, size: Size): Shape {
  const { rect } = tilePicture(tileset, tileIdOf(tile));
  const [width, height] = [size.width || rect.width, size.height || rect.height];
  return swapDiagonalSize({ kind: 'prop', tile, width, height, anchor: tilesetAnchor(tileset) });
}

function readShape(fields: Fields, placed: PlacedTile | undefined): Shape {
  const size = { width: fields.distance('width', 0), height: fields.distance('height', 0) };
  const marked = (['point', 'ellipse', 'capsule'] as const).filter((kind) => fields.flag(kind));
  if (placed) return propShape(placed, size);
  for (const kind of ['polygon', 'polyline'] as const) {
    if (!fields.has(kind)) continue;
    const points = fields.children(kind).map((point) => new Fields(point));
    return { kind, points: points.map((point) => ({ x: point.distance('x'), y: point.distance('y') })) };
  }
  if (fields.has('text')) return { kind: 'text', text: new Fields(fields.child('text')).text('text'), ...size };
  const [kind = 'rectangle'] = marked;
  return kind === 'point' ? { kind } : { kind, ...size };
}

/** A script writes null for a number that it failed to work out. Read as 0, it would move or empty the shape. */
function checkFigure(record: JsonRecord, shape: Shape, { kind }: Role, warn: (warning: string) => void): void {
  const isSized = shape.kind !== 'prop' && 'width' in shape;
  const unknown = ['x', 'y', ...(isSized ? ['width', 'height'] : [])].find((name) => record[name] === null);
  // A kind that also works as a point still does with no size.
  if (unknown === 'x' || unknown === 'y' || (unknown && KINDS[kind].shapes))
    throw wrongValue(unknown, 'a number', null);
  if (unknown && isSized && (shape.width || shape.height))
    warn(`This object's "${unknown}" is null, and was read as 0.`);
  if (isSized && kind === 'area' && !(shape.width && shape.height)) {
    warn('This area has no width or no height, so it covers no ground.');
  }
}

function textStyle({ text }: JsonRecord): JsonRecord | undefined {
  const style = isRecord(text) ? Object.entries(text).filter(([name]) => name !== 'text') : [];
  return style.length ? Object.fromEntries(style) : undefined;
}

function describe({ id, name }: JsonRecord): string {
  return ['object', ...(typeof id === 'number' ? [id] : []), ...(name ? [JSON.stringify(name)] : [])].join(' ');
}

function namedRole(name: string | undefined): Role['kind'] | undefined {
  const kind = name && (sameName(name, 'none') ? 'none' : roleOfClass(name));
  if (name && !kind) throw wrongValue(ROLE_PROPERTY, 'the name of a role, or "none"', name);
  return kind || undefined;
}

/** Reads the objects of one map, or the collision shapes of one tile. */
export class ObjectReader {
  private readonly session: Session;
  private readonly path: string;
  private readonly findTile: TileFinder | null;
  private readonly idOf: (record: JsonRecord) => number;
  private readonly names: Map<unknown, unknown>;
  /** By the id of each object that was made from a template. */
  readonly prefabs = new Map<number, Piece>();
  private vertices = 0;
  /** A template's properties are copied into each of its instances. */
  private propertyCount = 0;

  /** `all` is every object that will be read. `findTile` is null inside a tile. */
  constructor(session: Session, path: string, all: readonly JsonRecord[], findTile: TileFinder | null) {
    enforceLimit('objects', all.length);
    this.session = session;
    this.path = path;
    this.findTile = findTile;
    this.idOf = idKeeper(all);
    this.names = new Map(all.flatMap(({ id, name }) => (name ? [[id, name]] : [])));
  }

  read(records: readonly JsonRecord[], layer: LayerTreatment): SceneObject[] {
    return records.map((record) =>
      within(
        () => describe(record),
        () => this.readInstance(record, layer),
      ),
    );
  }

  private readInstance(instance: JsonRecord, layer: LayerTreatment): SceneObject {
    const reference = new Fields(instance).text('template');
    const template = reference ? this.session.openShared('template', this.path, reference) : null;
    const warn = (warning: string) =>
      this.session.context.warn(`${fileNameOf(this.path)}: ${describe(instance)}: ${warning}`);
    const object = this.readObject(instance, template, layer, warn, this.idOf(instance));
    const prefab =
      template && this.findTile && this.session.templates.prefabOf(template.path, () => this.readTemplate(template));
    if (prefab) this.prefabs.set(object.id, prefab);
    return object;
  }

  /** Its instances may override what is wrong with it, so only they are told of that. */
  private readTemplate(template: TiledFile): SceneObject | null {
    try {
      return this.readObject({}, template, { ...AS_NOTHING, name: '' }, () => {}, 0);
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  private readObject(
    instance: JsonRecord,
    template: TiledFile | null,
    layer: LayerTreatment,
    warn: (warning: string) => void,
    id: number,
  ): SceneObject {
    const record = template ? overTemplate(instance, new Fields(template.record).child('object')) : instance;
    const fields = new Fields(record);
    fields.skip('id');
    const gid = fields.integer('gid', -(2 ** 31), 0) >>> 0;
    const placed = gid ? this.findTile?.(gid, (!instance.gid && template) || undefined) : undefined;
    const shape = readShape(fields, placed);
    const tileInfo = placed?.tileset.tiles[tileIdOf(placed.tile)];
    const className = fields.className();

    const gameClass = className || (tileInfo?.className ?? '');
    const properties = this.session.propertiesOf(fields, gameClass);
    this.propertyCount += properties.length + this.session.defaultsOf(gameClass).length;
    enforceLimit('elements', this.propertyCount);
    const readConventions = () => this.session.conventionsOf(properties, gameClass, warn, tileInfo);
    let conventions = readConventions();
    const match = this.matchRule(layer, gameClass, properties, placed);
    const ruled = match && this.session.context.rules.roleOf(match, shape.kind, warn);
    // Under a rule with `keepOwn`, an area keeps the type and the other fields that its properties give.
    const ownArea = ruled?.kind === 'area' && match?.rule.source.keepOwn ? ruled.area : undefined;
    const area = this.session.areas.nameOf(ownArea) ?? layer.area ?? this.session.areas.nameOf(tileInfo?.area);
    const named = conventions.name(ROLE_PROPERTY);
    const kind = ruled?.kind ?? namedRole(named) ?? roleOfClass(gameClass) ?? roleOnLayer(layer, shape, !this.findTile);
    const objectName = (id: number) => String(this.names.get(id) ?? '');
    let role =
      ruled && !ownArea ? ruled : readRole(kind, { conventions, shape, area, objectName, session: this.session });
    if ('unfit' in role) {
      warn(`${role.unfit}, so this one has no effect on navigation.`);
      [role, conventions] = [{ kind: 'none' }, readConventions()];
    }
    if (role.kind !== 'none') checkFigure(record, shape, role, warn);
    if ('points' in shape) this.vertices += shape.points.length;
    enforceLimit('vertices', this.vertices);

    return {
      id,
      name: fields.text('name'),
      className,
      visible: fields.flag('visible', true),
      x: fields.distance('x', 0),
      y: fields.distance('y', 0),
      rotation: fields.number('rotation', 0) % 360,
      shape,
      role,
      properties: conventions.remaining(),
      ...keepForeign(recordOf({ ...fields.rest({ opacity: 1 }), text: textStyle(record) }), conventions.notes()),
    };
  }

  private matchRule({ name: layer }: LayerTreatment, className: string, own: Property[], placed?: PlacedTile) {
    const { rules } = this.session.context;
    if (layer === undefined || !rules.rules.length) return undefined;
    const tile = placed && tileFacts(placed.tileset, tileIdOf(placed.tile));
    const { spelled } = this.session;
    const defaults = this.session
      .defaultsOf(className)
      .map(spelled)
      .filter((each) => !isBlank(each));
    const properties = objectProperties([...defaults, ...own.map(spelled)], tile);
    // A shape of class `area` with no type of its own takes its layer's.
    const takesLayers = (kind = 'collider') =>
      kind === 'collider' || (kind === 'area' && rules.foresee({ kind: 'layer', layer })?.rule.kind === 'area');
    const hasOwnRole = own.some(({ name }) => sameName(name, ROLE_PROPERTY)) || !takesLayers(roleOfClass(className));
    return rules.decide({ kind: 'object', layer, className, properties, tile, hasOwnRole });
  }
}
