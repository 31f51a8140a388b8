import { InputError } from '../../errors.ts';
import { DEFAULT_TILE_SIZE } from '../../scene/defaults.ts';
import type { Scene } from '../../scene/project.ts';
import { readText } from '../encodings.ts';
import type { ImportContext, MapContent, MapFile } from '../importing/context.ts';
import { findReferenced, stemOf } from '../paths.ts';
import { Fields } from '../syntax/fields.ts';
import { isRecord, type JsonRecord } from '../syntax/record.ts';
import { parseJson, within } from '../text.ts';
import { readDefinitions } from './definitions.ts';
import { ProjectJob } from './job.ts';
import { type LevelPlace, readLevel } from './level.ts';
import { gridSizeOf, keepForeign } from './records.ts';
import { withLevelPosition } from './world.ts';

const NEWEST_MAJOR_VERSION = 1;

interface ListedLevel {
  world: string;
  name: string;
  record: JsonRecord;
}

function parseRecord(text: string): JsonRecord {
  const record = parseJson(text);
  if (isRecord(record)) return record;
  throw new InputError('This is JSON, but not from LDtk.');
}

/** A level is called by its own name, or by World/Level where two worlds use that name. */
function listLevels(root: Fields, worlds: readonly Fields[]): ListedLevel[] {
  const levelsOf = (owner: Fields, world: string) =>
    owner.children('levels').map((record) => ({ world, name: new Fields(record).text('identifier'), record }));
  const levels = [...levelsOf(root, ''), ...worlds.flatMap((world) => levelsOf(world, world.text('identifier')))];
  const uses = new Map<string, number>();
  for (const { name } of levels) uses.set(name, (uses.get(name) ?? 0) + 1);
  const taken = new Set<string>();
  return levels.map((level, index) => {
    let name = level.world && uses.get(level.name) !== 1 ? `${level.world}/${level.name}` : level.name;
    while (!name || taken.has(name)) name = `${name || 'Level'} ${index + 1}`;
    taken.add(name);
    return { ...level, name };
  });
}

function readScenes(path: string, levels: readonly ListedLevel[], defaultGridSize: number, job: ProjectJob): Scene[] {
  const opened = new Set<string>();
  const missing: string[] = [];
  const readExternal = (reference: string, place: LevelPlace): Scene[] => {
    const file = findReferenced(job.context.files, path, reference);
    if (!file) {
      missing.push(reference);
      job.context.warn(`The level file "${reference}" is missing, so the scene "${place.name}" is left out.`);
      return [];
    }
    if (opened.has(file.path)) throw new InputError(`Another level is saved in "${reference}" too.`);
    opened.add(file.path);
    return within(file.path, () => [readLevel(readText(file, job.context.warn, parseRecord), place, job)]);
  };
  const scenes = levels.flatMap(({ world, name, record }, index) =>
    within(`level "${name}"`, () => {
      const place = { id: index + 1, name, world, defaultGridSize };
      const reference = record.layerInstances ? '' : new Fields(record).text('externalRelPath');
      const source = { path, part: new Fields(record).text('iid') || name };
      const read = reference ? readExternal(reference, place) : [readLevel(record, place, job)];
      return read.map((scene) => ({ ...scene, source }));
    }),
  );
  if (scenes.length) return scenes;
  throw new InputError(
    missing.length ? `None of the project's level files is there, such as "${missing[0]}".` : 'It has no levels.',
  );
}

/** Reads an LDtk project, with a scene for each level of each world. */
export function readLdtk({ path, text }: MapFile, context: ImportContext): MapContent {
  const record = parseRecord(text);
  if (!record.defs && 'layerInstances' in record) {
    throw new InputError('This is one level of an LDtk project. Open the .ldtk file that it belongs to.');
  }
  if (!record.defs) throw new InputError('This is not an LDtk project: it has no "defs".');
  const root = new Fields(record);
  const version = root.text('jsonVersion');
  if (Number.parseInt(version, 10) > NEWEST_MAJOR_VERSION) {
    context.warn(`The project is from LDtk ${version}, which is newer than Polku knows. Some of it may be misread.`);
  }
  const definitions = new Fields(root.child('defs'));
  const job = new ProjectJob(context, path, definitions, String(root.peek('iid') ?? ''));
  const worlds = root.children('worlds').map((world) => new Fields(world));
  const defaultGridSize = gridSizeOf(root, 'defaultGridSize', DEFAULT_TILE_SIZE);
  const scenes = readScenes(path, listLevels(root, worlds), defaultGridSize, job);
  job.finish();
  const types = readDefinitions(definitions, job, defaultGridSize);
  const unused = {
    jsonVersion: version,
    defaultGridSize,
    ...root.rest(),
    defs: { ...root.child('defs'), tilesets: job.library.unusedDefinitions() },
    worlds: worlds.map((world) => ({ identifier: world.text('identifier'), ...world.rest() })),
  };
  const kept = keepForeign(unused);
  const placed = scenes.map((scene) => withLevelPosition(scene, kept.foreign, stemOf(path)));
  const rules = job.ruleSets.size ? { tileRuleSets: [...job.ruleSets.values()] } : {};
  return { scenes: placed, tilesets: job.library.tilesets, ...rules, ...types, ...kept };
}
