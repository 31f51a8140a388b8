import { InputError } from '../../errors.ts';
import type { Scene } from '../../scene/project.ts';
import type { ImportContext, MapContent, MapFile, MapReader } from '../importing/context.ts';
import { joinDefinitions } from '../importing/object-types.ts';
import { stemOf } from '../paths.ts';
import { Fields } from '../syntax/fields.ts';
import { within } from '../text.ts';
import { keepForeign, withSourceNotes } from './foreign.ts';
import { isPaintedAreas } from './painted-areas.ts';
import { readProperties } from './properties.ts';
import { isForObjects, readDefinitions } from './read/definitions.ts';
import { readMap } from './read/map.ts';
import { Session, type TiledFile } from './read/session.ts';
import { TilesetLibrary } from './read/tileset-library.ts';
import { worldEntries } from './read/world.ts';
import { parseDocument } from './syntax/document.ts';

function worldAnnotations({ record }: TiledFile): Pick<MapContent, 'properties' | 'foreign'> {
  const fields = new Fields(record);
  fields.skip('type', 'maps', 'patterns');
  const properties = readProperties(fields);
  return { ...(properties.length ? { properties } : {}), ...keepForeign(fields.rest({ onlyShowAdjacentMaps: false })) };
}

/** Reads Tiled maps in XML or JSON, and worlds as a scene for each map. All of them share their tilesets. */
export class TiledReader implements MapReader {
  private readonly session: Session;
  private readonly library: TilesetLibrary;
  private readonly scenes: Scene[] = [];
  private annotations: Pick<MapContent, 'properties' | 'foreign'> | undefined;

  constructor(private readonly context: ImportContext) {
    this.session = new Session(context);
    this.library = new TilesetLibrary(this.session);
  }

  read({ path, text }: MapFile): void {
    const file = { path, record: parseDocument(text) };
    const { type, maps, patterns } = file.record;
    this.session.startAt(path);
    // Tiled goes by a world's contents, whatever its type says.
    if (type === 'world' || (type !== 'map' && !!(maps ?? patterns))) this.readWorld(file);
    else if (this.context.claim(path)) this.addMap(file);
  }

  finish(): MapContent[] {
    const { scenes, session, annotations } = this;
    const tilesets = this.library.finish(isPaintedAreas);
    const projects = [...session.allTypes.values()];
    const types = joinDefinitions(
      projects.map((each) => readDefinitions(each, session, tilesets, scenes.at(0)?.tileWidth)),
    );
    const otherClasses = projects.flatMap(({ records }) =>
      records.filter((each) => each.type === 'class' && !isForObjects(each)),
    );
    const kept = otherClasses.length ? withSourceNotes({ ...annotations }, { otherClasses }) : annotations;
    return [{ scenes, tilesets, ...types, ...kept }];
  }

  private addMap(file: TiledFile, more: Partial<Scene> = {}): void {
    const scene = readMap(file, this.scenes.length + 1, this.session, this.library);
    this.scenes.push({ ...scene, ...more, source: { path: file.path } });
  }

  private readWorld(world: TiledFile): void {
    const { context, session } = this;
    const entries = worldEntries(world, session);
    if (!entries.length) throw new InputError('The world lists no maps, and no file beside it matches its patterns.');
    const found = entries.filter(({ fileName, x, y }) => {
      const map = session.find('map', world.path, fileName);
      if (map && context.claim(map.path)) {
        context.attempt(() => {
          const file = session.parse('map', map);
          within(file.path, () => this.addMap(file, { worldPosition: { world: stemOf(world.path), x, y, depth: 0 } }));
        });
      }
      return map;
    });
    if (!found.length) throw new InputError(`None of the world's maps is there, such as "${entries[0].fileName}".`);
    this.annotations ??= worldAnnotations(world);
  }
}
