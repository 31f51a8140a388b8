// What a project notes about its sources is no work of the designer's, so it merges without a report or a question.
import type { SourceRecord } from '../source-link.ts';
import { isEqual, mapVersions } from './plain-data.ts';
import type { Versions } from './types.ts';

/** The side that changed the value, or ours if both did. */
export function latest<T>({ base, ours, theirs }: Versions<T>): T {
  return isEqual(base, ours) && !isEqual(ours, theirs) ? theirs : ours;
}

function latestEntries<T>(lists: Versions<T[]>, keyOf: (entry: T) => unknown): T[] {
  const byKey = mapVersions(lists, (list) => new Map(list.map((entry) => [keyOf(entry), entry])));
  const keys = new Set([...byKey.ours.keys(), ...byKey.theirs.keys()]);
  return [...keys].flatMap((key) => {
    const entry = latest(mapVersions(byKey, (entries) => entries.get(key)));
    return entry === undefined ? [] : [entry];
  });
}

/** Entry by entry, since each side may have been updated from different maps. */
export function mergeSourceRecords(versions: Versions<SourceRecord | undefined>): SourceRecord | undefined {
  const { base, ours, theirs } = versions;
  if (!ours || !theirs || isEqual(base, ours) || isEqual(base, theirs)) return latest(versions);
  const part = <T>(read: (record: SourceRecord) => T) => mapVersions({ base, ours, theirs }, read);
  const bases = (kind: 'scenes' | 'tilesets') =>
    latestEntries(
      part((record) => record[kind]),
      ({ id }) => id,
    );
  const [files, images] = [part((record) => Object.entries(record.files)), part((record) => record.images)];
  return {
    rules: latest(part(({ rules }) => rules)),
    settings: latest(part(({ settings }) => settings)),
    files: Object.fromEntries(latestEntries(files, ([path]) => path)),
    images: latestEntries(images, ({ name }) => name),
    scenes: bases('scenes'),
    tilesets: bases('tilesets'),
  };
}
