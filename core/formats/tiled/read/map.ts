import { InputError } from '../../../errors.ts';
import type { Box } from '../../../geometry/box.ts';
import { newScene } from '../../../scene/defaults.ts';
import type { Layer, TileLayer } from '../../../scene/layers.ts';
import { enforceLimit } from '../../../scene/limits.ts';
import type { Size } from '../../../scene/objects.ts';
import type { Scene } from '../../../scene/project.ts';
import { tileInfoOf } from '../../../scene/tilesets.ts';
import { fileNameOf, findReferenced, stemOf } from '../../paths.ts';
import { Fields, numberFrom, wrongValue } from '../../syntax/fields.ts';
import { within } from '../../text.ts';
import { contentBounds } from '../bounds.ts';
import { ConventionReader } from '../conventions.ts';
import { keepForeign } from '../foreign.ts';
import { isPaintedAreas, mapCells } from '../painted-areas.ts';
import { readProperties } from '../properties.ts';
import {
  BOUNDS_PROPERTY,
  JOINS_PROPERTY,
  joinsFrom,
  SCENE_PROPERTY,
  SETTINGS_PROPERTY,
  TYPES_PROPERTY,
  withSettings,
} from '../settings.ts';
import { LayerReader } from './layers.ts';
import type { TileFinder } from './objects.ts';
import type { Session, TiledFile } from './session.ts';
import { withTemplateInstances } from './templates.ts';
import type { GidTable, TilesetLibrary } from './tileset-library.ts';

const USUAL_FIELDS = { renderorder: 'right-down', compressionlevel: -1, parallaxoriginx: 0, parallaxoriginy: 0 };

function expectOrthogonalMap(fields: Fields): void {
  const type = fields.text('type', 'map');
  if (type === 'tileset' || type === 'template')
    throw new InputError(`This is a Tiled ${type}. Open a map that uses it.`);
  if (type !== 'map' || !(fields.has('tilewidth') || fields.has('layers')))
    throw new InputError('This is not a Tiled map.');
  const orientation = fields.text('orientation', 'orthogonal');
  if (orientation.toLowerCase() !== 'orthogonal') {
    throw new InputError(`The map's orientation is ${orientation}, and Polku opens only orthogonal maps.`);
  }
}

function tileFinder(library: TilesetLibrary, gids: GidTable, cell: Size): TileFinder {
  const ofTemplates = new Map<TiledFile, GidTable>();
  return (gid, template) => {
    if (!template) return gids.find(gid);
    return within(template.path, () => {
      const table =
        ofTemplates.get(template) ?? library.table([new Fields(template.record).child('tileset')], template.path, cell);
      ofTemplates.set(template, table);
      return table.find(gid);
    });
  };
}

function boundsFrom(text: string | undefined): Box | undefined {
  if (text === undefined) return undefined;
  const [left, top, right, bottom] = text.split(',').map((side) => numberFrom(side) ?? Number.NaN);
  if (left < right && top < bottom) return { left, top, right, bottom };
  throw wrongValue(BOUNDS_PROPERTY, 'left, top, right, bottom', text);
}

function enforceSceneLimits({ bounds: { left, top, right, bottom }, tileWidth, tileHeight }: Scene): void {
  enforceLimit('sceneTiles', Math.ceil(Math.max((right - left) / tileWidth, (bottom - top) / tileHeight)));
  enforceLimit('coordinate', Math.max(-left, -top, right, bottom));
}

export function readMap({ path, record }: TiledFile, id: number, session: Session, library: TilesetLibrary): Scene {
  const { context } = session;
  const fields = new Fields(record);
  expectOrthogonalMap(fields);
  const infinite = fields.flag('infinite');
  // An infinite map's size says nothing of its content.
  const [columns, rows] = ['width', 'height'].map((side) =>
    infinite ? fields.integer(side, 0, 0) || 1 : fields.integer(side, 1),
  );
  const cell = { width: fields.integer('tilewidth', 1), height: fields.integer('tileheight', 1) };
  if (!infinite) enforceLimit('sceneTiles', Math.max(columns, rows));
  enforceLimit('tileSize', Math.max(cell.width, cell.height));

  const warn = (warning: string) => context.warn(`${fileNameOf(path)}: ${warning}`);
  const typeFile = new ConventionReader(readProperties(fields), warn).name(TYPES_PROPERTY);
  const found = typeFile && findReferenced(context.files, path, typeFile);
  if (found) session.useTypes(found.path);
  const conventions = session.conventionsOf(session.propertiesOf(fields), record.class, warn);
  conventions.name(TYPES_PROPERTY);
  const settings = conventions.name(SETTINGS_PROPERTY);
  // Later maps of a world would change the ids of area types that earlier ones already use.
  if (settings && id === 1)
    context.project = within(SETTINGS_PROPERTY, () =>
      withSettings(context.project, settings, (image) => context.images.collect(path, image.path, image)),
    );
  const scene = newScene(id, conventions.name(SCENE_PROPERTY) ?? stemOf(path), columns, rows, cell.width, cell.height);
  const givenBounds = boundsFrom(conventions.name(BOUNDS_PROPERTY));
  const joins = conventions.name(JOINS_PROPERTY);
  if (joins) scene.joins = joinsFrom(joins);
  scene.defaultArea = session.areas.read(conventions) ?? context.areaId('Walkable');

  const gids = library.table(fields.children('tilesets'), path, cell);
  const records = fields.children('layers');
  const reader = new LayerReader(session, path, records, gids, tileFinder(library, gids, cell));
  const layers = reader.read(records);
  const painted = layers.findLast(
    (layer: Layer): layer is TileLayer => layer.kind === 'tiles' && isPaintedAreas(layer),
  );
  const tilesets = gids.tilesets();
  scene.layers = layers.filter((layer) => layer !== painted);
  scene.paintedAreas = mapCells(painted?.cells ?? {}, (tile) => tileInfoOf(tilesets, tile)?.area ?? 0);
  scene.bounds = givenBounds ?? (infinite ? contentBounds(scene) : null) ?? scene.bounds;
  enforceSceneLimits(scene);

  const background = fields.color('backgroundcolor');
  fields.skip('version', 'tiledversion');
  const taken = conventions.notes();
  const allNotes = { ...taken, ...(infinite ? { infinite, width: columns, height: rows } : {}) };
  const kept = { properties: conventions.remaining(), ...keepForeign(fields.rest(USUAL_FIELDS), allNotes) };
  return withTemplateInstances(
    { ...scene, ...(background ? { background } : {}), ...kept },
    reader.objects.prefabs,
    warn,
  );
}
