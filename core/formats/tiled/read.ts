import { InputError } from '../../errors.ts';
import type { Scene } from '../../scene/project.ts';
import type { ImportContext, MapContent, MapFile } from '../importing/context.ts';
import { stemOf } from '../paths.ts';
import { Fields } from '../syntax/fields.ts';
import { within } from '../text.ts';
import { keepForeign } from './foreign.ts';
import { isPaintedAreas } from './painted-areas.ts';
import { readProperties } from './properties.ts';
import { readMap } from './read/map.ts';
import { Session, type TiledFile } from './read/session.ts';
import { respellTeleports } from './read/teleports.ts';
import { TilesetLibrary } from './read/tileset-library.ts';
import { worldEntries } from './read/world.ts';
import { parseDocument } from './syntax/document.ts';

function readWorldScenes(world: TiledFile, session: Session, library: TilesetLibrary): Scene[] {
  const scenes = new Map<string, Scene>();
  const names = new Set<string>();
  const entries = worldEntries(world, session);
  for (const { fileName, x, y } of entries) {
    const file = session.open('map', world.path, fileName);
    if (!file || scenes.has(file.path)) continue;
    const scene = within(file.path, () => readMap(file, scenes.size + 1, session, library));
    let name = scene.name;
    for (let copy = 2; names.has(name); copy++) name = `${scene.name} ${copy}`;
    names.add(name);
    scenes.set(file.path, { ...scene, name, worldPosition: { world: stemOf(world.path), x, y, depth: 0 } });
  }
  if (scenes.size) return [...scenes.values()];
  if (!entries.length) throw new InputError('The world lists no maps, and no file beside it matches its patterns.');
  throw new InputError(`None of the world's maps is there, such as "${entries[0].fileName}".`);
}

function worldAnnotations({ record }: TiledFile): Pick<MapContent, 'properties' | 'foreign'> {
  const fields = new Fields(record);
  fields.skip('type', 'maps', 'patterns');
  const properties = readProperties(fields);
  return { ...(properties.length ? { properties } : {}), ...keepForeign(fields.rest({ onlyShowAdjacentMaps: false })) };
}

/** Reads a Tiled map in XML or JSON, or a world as a scene for each map. */
export function readTiled({ path, text }: MapFile, context: ImportContext): MapContent {
  const file = { path, record: parseDocument(text) };
  const { type, maps, patterns } = file.record;
  // Tiled goes by a world's contents, whatever its type says.
  const isWorld = type === 'world' || (type !== 'map' && !!(maps ?? patterns));
  const session = new Session(context, path);
  const library = new TilesetLibrary(session);
  const scenes = isWorld ? readWorldScenes(file, session, library) : [readMap(file, 1, session, library)];
  respellTeleports(scenes);
  return { scenes, tilesets: library.finish(isPaintedAreas), ...(isWorld ? worldAnnotations(file) : {}) };
}
