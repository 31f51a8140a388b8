import { InputError } from '../../errors.ts';
import { emptiedFields } from '../../scene/object-types/every-object.ts';
import type { Project, ProjectBundle, Scene } from '../../scene/project.ts';
import { MAX_TILESET_ID, type Tile, tilesetIdOf } from '../../scene/tile.ts';
import type { Tileset } from '../../scene/tilesets.ts';
import type { ExportResult, OutputFile } from '../files.ts';
import { extensionOf, safeFileStem, stemOf } from '../paths.ts';
import type { JsonRecord } from '../syntax/record.ts';
import { printXml } from '../syntax/xml.ts';
import { counted, encodeText } from '../text.ts';
import { sourceNotes } from './foreign.ts';
import { areaSwatches, isPaintedAreas, paintedAreasLayer } from './painted-areas.ts';
import { unclearTargets } from './settings.ts';
import { printTiledJson } from './syntax/print-json.ts';
import { recordToXml } from './syntax/to-xml.ts';
import { tiledProjectRecord, withTypesAsClasses } from './write/custom-types.ts';
import { mapFileNames, refuseSourceWorld, worldFileNamer } from './write/file-names.ts';
import { GidNumbering, tilesInUse } from './write/gids.ts';
import { ExportJob } from './write/job.ts';
import { mapRecord } from './write/map.ts';
import { withOneGrid } from './write/off-grid.ts';
import { withSmallIds } from './write/small-ids.ts';
import { tilesetRecord } from './write/tileset.ts';
import { withVersion } from './write/version.ts';
import { mapsByPlane, type WorldMap, worldRecord } from './write/world.ts';

type Bundle = Omit<ProjectBundle, 'warnings'>;

const SYNTAXES = {
  xml: { tileset: '.tsx', print: (record: JsonRecord) => encodeText(printXml(recordToXml(record))) },
  json: { tileset: '.tsj', print: (record: JsonRecord) => encodeText(printTiledJson(record)) },
};

function withPaintedAreasAsTiles({ project, images }: Bundle): Bundle {
  const isPainted = (scene: Scene) => Object.keys(scene.paintedAreas).length > 0;
  const first = project.scenes.find(isPainted);
  if (!first) return { project, images };
  let id = MAX_TILESET_ID;
  while (project.tilesets.some((tileset) => tileset.id === id)) id--;
  if (!id) throw new InputError(`Painted areas need a tileset, and the project has all ${MAX_TILESET_ID} that it may.`);
  const { tileset, imagePath, png } = areaSwatches(id, project.areaTypes, first);
  const scenes = project.scenes.map((scene) =>
    isPainted(scene) ? { ...scene, layers: [...scene.layers, paintedAreasLayer(scene, tileset)] } : scene,
  );
  return {
    project: { ...project, scenes, tilesets: [...project.tilesets, tileset] },
    images: new Map(images).set(imagePath, png),
  };
}

/** Gives a function that says how a map holds a tileset. One that maps share, or that had a file, gets a file. */
function tilesetPlacer(job: ExportJob, syntax: (typeof SYNTAXES)['xml']): (tileset: Tileset) => JsonRecord {
  const paths = new Map<Tileset, string>();
  return (tileset) => {
    let source = job.missingTilesetPath(tileset) ?? paths.get(tileset);
    if (source !== undefined) return { source };
    if (job.project.scenes.length === 1 && !sourceNotes(tileset).external) return tilesetRecord(tileset, '', job);
    const record = withVersion({ type: 'tileset', ...tilesetRecord(tileset, job.folder, job) }, job.warn);
    source = job.addSideFile(tileset.name, syntax.tileset, syntax.print(record));
    paths.set(tileset, source);
    return { source };
  };
}

/** Each map has the tilesets that it uses, and the first also those that none uses. */
function tilesetsByMap(tilesets: readonly Tileset[], used: readonly Set<Tile>[]): Tileset[][] {
  const ids = used.map((tiles) => new Set([...tiles].map(tilesetIdOf)));
  const isSpare = (tileset: Tileset) => !isPaintedAreas(tileset) && !ids.some((each) => each.has(tileset.id));
  return ids.map((own, index) => tilesets.filter((tileset) => own.has(tileset.id) || (!index && isSpare(tileset))));
}

/** One world that lists every map. Where the project has several worlds or depths, each also gets a file of its own. */
function worldFiles(project: Project, maps: readonly WorldMap[], stem: string): OutputFile[] {
  const file = (path: string, listed: readonly WorldMap[]) => ({
    path,
    bytes: SYNTAXES.json.print(worldRecord(project, listed)),
  });
  const [planes, nameWorld] = [mapsByPlane(maps), worldFileNamer(stem)];
  const each = planes.length > 1 ? planes.map((plane) => file(nameWorld(plane[0].scene), plane)) : [];
  return [file(`${stem}.world`, maps), ...each];
}

/**
 * A map for each scene, and a world that lists them. `fileName` is always written: unless a map has that name of its
 * own, it is a copy of the first. `folder` is where the files will lie.
 */
export function writeTiled(bundle: Bundle, fileName: string, folder = ''): ExportResult {
  if (!bundle.project.scenes.length) throw new InputError('The project has no scene to export.');
  const [stem, extension] = [stemOf(fileName), extensionOf(fileName)];
  const syntax = extension === '.tmx' ? SYNTAXES.xml : SYNTAXES.json;
  const job = new ExportJob(
    withPaintedAreasAsTiles({ ...bundle, project: withTypesAsClasses(withSmallIds(bundle.project)) }),
    `${safeFileStem(stem)}-files`,
    folder,
  );
  const types = tiledProjectRecord(job);
  if (types) job.typeFile = job.addSideFile(stem, '.tiled-project', SYNTAXES.json.print(types));
  for (const { type, field } of emptiedFields(job.project)) {
    job.warn(
      `Tiled has no empty value, so it shows the default of "${field.name}" where a ${type.name} has emptied it.`,
    );
  }
  for (const name of unclearTargets(job.project)) {
    const object = name ? `one of several objects called "${name}"` : 'an object with no name';
    job.warn(`A behaviour uses ${object}. A Tiled map keeps that by name alone, so give the object a name of its own.`);
  }
  const scenes = job.project.scenes.map((scene) => withOneGrid(scene, job));
  const used = scenes.map(tilesInUse);
  const tilesets = tilesetsByMap(job.project.tilesets, used);
  const placeTileset = tilesetPlacer(job, syntax);
  const names = mapFileNames(job.project, fileName, folder, job.warn);

  const mapFile = (path: string, index: number) => {
    const scene = scenes[index];
    const gids = new GidNumbering(tilesets[index], used[index]);
    const lost = [...used[index]].filter((tile) => !gids.gidOf(tile)).length;
    if (lost) job.warn(`"${scene.name}" uses ${counted(lost, 'tile')} that no tileset holds any more, left out here.`);
    const entries = [...gids.firstGids].map(([tileset, firstgid]) => ({ firstgid, ...placeTileset(tileset) }));
    return { path, bytes: syntax.print(withVersion(mapRecord(scene, stemOf(path), entries, gids, job), job.warn)) };
  };
  const files = [...(names.includes(fileName) ? [] : [mapFile(fileName, 0)]), ...names.map(mapFile)];
  const maps = scenes.map((scene, index) => ({ scene, fileName: names[index] }));
  if (maps.length > 1) refuseSourceWorld(job.project, `${stem}.world`, folder);
  const worlds = maps.length > 1 ? worldFiles(job.project, maps, stem) : [];
  return { files: [...files, ...worlds, ...job.sideFiles], warnings: [...job.warnings] };
}
