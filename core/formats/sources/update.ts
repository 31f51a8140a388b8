// Brings a project up to date with the maps that it follows, and keeps all that was done in Polku.
import { InputError } from '../../errors.ts';
import type { MergeChange } from '../../scene/merge/merge.ts';
import { isEqual } from '../../scene/merge/plain-data.ts';
import type { ImportRule, Project, ProjectBundle } from '../../scene/project.ts';
import type { SourceImage } from '../../scene/source-link.ts';
import type { FileSource } from '../files.ts';
import type { ImportReport } from '../import.ts';
import { type Aligned, type AlignedImage, type AlignOptions, align } from './align.ts';
import { isWholeChange, mapsToRead } from './changed-maps.ts';
import { changedFiles, digestOfData } from './digests.ts';
import { isPresent, withInputs } from './inputs.ts';
import { Follower } from './known.ts';
import { type Reading, readSources } from './reading.ts';
import { type Coverage, take } from './take.ts';

export interface UpdateRequest {
  /** Maps and folders to follow too. A map named here comes back if its scene was deleted. */
  add?: string[];
  /** Another place for one of the followed paths. */
  move?: { from: string; to: string };
  /** In place of the project's. With them, every map is read. */
  rules?: ImportRule[];
}

/** `images` holds only those that are new or have changed. */
export interface Update extends ProjectBundle {
  changes: MergeChange[];
  /** Null unless every map was read. */
  report: ImportReport | null;
  /** The followed paths that are not there. Their scenes stay as they are. */
  missing: string[];
}

interface Read {
  reading: Reading;
  aligned: Aligned;
  coverage: Coverage;
}

/** Null where the change may reach further than the changed maps. */
function readChanged(files: FileSource, follower: Follower, paths: string[], options: AlignOptions): Read | null {
  const { record, project, scenes } = follower;
  const changed = new Set(changedFiles(files, record.files));
  const maps = new Set(scenes.flatMap(({ path = '' }) => (path in record.files ? path : [])));
  const based = new Set(record.scenes.map(({ path }) => path));
  // A file with several scenes, as LDtk's is, also holds their tilesets and settings.
  const isOneMap = (path: string) => maps.has(path) && !scenes.some((scene) => scene.path === path && scene.part);
  if (![...maps].every((path) => based.has(path)) || ![...changed].every(isOneMap)) return null;
  const wanted = mapsToRead(follower, changed);
  const reading = readSources(files, paths, project.source?.rules ?? [], { only: (path) => wanted.has(path) });
  const found = new Set(reading.maps);
  if (![...maps].every((path) => found.has(path)) || reading.maps.some((path) => !(path in record.files))) return null;
  const whole = align(reading, follower, options);
  const changedScenes = whole.project.scenes.filter(({ source }) => changed.has(source?.path ?? ''));
  const aligned = { ...whole, project: { ...whole.project, scenes: changedScenes } };
  if (changedScenes.length < changed.size || (changed.size && !isWholeChange(aligned, follower))) return null;
  return { reading, aligned, coverage: { hasSettings: false, isSceneGone: () => false, areTilesetsGone: false } };
}

/** A map has been deleted only if the last update found it, and no source is missing or was given up since. */
function coverageOf(files: FileSource, reading: Reading, follower: Follower, isComplete: boolean): Coverage {
  const read = new Set(reading.project.scenes.map(({ source }) => source?.path));
  const isDamaged = (path: string) => reading.digests.has(path) && isPresent(files, path);
  const isGone = ({ path = '' }) => read.has(path) || (isComplete && path in follower.record.files && !isDamaged(path));
  return { hasSettings: true, isSceneGone: isGone, areTilesetsGone: follower.scenes.every(isGone) };
}

function nextImages(old: SourceImage[], images: AlignedImage[]): SourceImage[] {
  const fresh = images.map(({ bytes: _, before: __, ...image }) => image);
  return [...new Map([...old, ...fresh].map((image) => [image.name, image])).values()];
}

/** The project without the bases of the deleted scenes whose maps are asked for again. */
function withMapsRestored(project: Project, asked: readonly string[]): Follower {
  const follower = new Follower(project);
  follower.scenes.forEach((known, index) => {
    const isAsked = !known.part && asked.includes(known.path ?? '');
    if (isAsked && !project.scenes.some(({ id }) => id === known.id))
      follower.scenes[index] = { ...known, content: undefined };
  });
  return follower;
}

/** Throws an InputError, and changes nothing, if no source is there or a map that is followed by name is faulty. */
export function updateFromSources(
  files: FileSource,
  project: Project,
  { add = [], move, rules: newRules }: UpdateRequest = {},
  takenImagePaths: readonly string[] = [],
): Update {
  const { paths: followed = [], rules: oldRules = [] } = project.source ?? {};
  const rules = newRules ?? oldRules;
  const moved = followed.map((path) => (path === move?.from ? move.to : path));
  const paths = [...new Set(withInputs(files, moved, add))];
  const missing = paths.filter((path) => !add.includes(path) && path !== move?.to && !isPresent(files, path));
  const present = paths.filter((path) => !missing.includes(path));
  if (!paths.length) throw new InputError('This project was not imported from a map.');
  if (!present.length) throw new InputError(`${missing[0]}: The project's source is not there. Point to it again.`);

  const follower = withMapsRestored(project, add);
  const { record } = follower;
  const options = { takenImagePaths, isRelocated: followed.some((path) => !paths.includes(path)) };
  const isAsBefore = !newRules && record.rules === digestOfData(rules) && isEqual(present, followed);
  const isRestoring = record.scenes.some(({ id }) => follower.scenes.some((each) => each.id === id && !each.content));
  const readAll = (): Read => {
    const reading = readSources(files, present, rules, { valueSets: follower.valueSets() });
    const coverage = coverageOf(files, reading, follower, !missing.length && !options.isRelocated);
    return { reading, aligned: align(reading, follower, options), coverage };
  };
  const { reading, aligned, coverage } =
    (isAsBefore && !isRestoring && readChanged(files, follower, present, options)) || readAll();

  const taken = take(aligned, follower, coverage);
  const isWhole = coverage.hasSettings && !missing.length;
  const next = {
    ...taken.bases,
    rules: digestOfData(rules),
    files: { ...(isWhole ? {} : record.files), ...Object.fromEntries(reading.digests) },
    images: nextImages(record.images, aligned.images),
  };
  const source = { paths, rules, record: next };
  const arrived = aligned.images.filter(({ bytes, digest, before }) => bytes && digest !== before?.digest);
  const redrawn = arrived
    .filter(({ before }) => before?.path)
    .map(({ name }): MergeChange => ({ kind: 'changed', message: `Changed the image "${name}".`, place: {} }));
  return {
    project: isEqual(source, project.source) && !taken.changes.length ? project : { ...taken.project, source },
    changes: [...taken.changes, ...redrawn],
    images: new Map(arrived.flatMap(({ name, bytes }) => (bytes ? [[name, bytes]] : []))),
    warnings: [
      ...missing.map((path) => `${path}: This source is not there. Its scenes stay as they are.`),
      ...reading.warnings,
    ],
    report: coverage.hasSettings ? reading.report : null,
    missing,
  };
}
