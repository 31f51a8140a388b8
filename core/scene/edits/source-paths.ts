import type { Project } from '../project.ts';
import { mapShared } from '../sharing.ts';
import type { SourceLink, SourceRecord } from '../source-link.ts';

type Move = (path: string) => string;

function movedRecord(record: SourceRecord, move: Move): SourceRecord {
  const moved = <Entry extends { path?: string }>(entry: Entry): Entry =>
    entry.path === undefined ? entry : { ...entry, path: move(entry.path) };
  return {
    ...record,
    files: Object.fromEntries(Object.entries(record.files).map(([path, digest]) => [move(path), digest])),
    images: record.images.map(moved),
    scenes: record.scenes.map(moved),
    tilesets: record.tilesets.map(moved),
  };
}

/** Puts each path of a source through `move`. While a project is open they are absolute, and in its files relative. */
export function withSourcePaths(project: Project, move: Move): Project {
  const moved = <Element extends { source?: SourceLink }>(element: Element): Element =>
    element.source ? { ...element, source: { ...element.source, path: move(element.source.path) } } : element;
  const { source, scenes, tilesets } = project;
  const record = source?.record && { record: movedRecord(source.record, move) };
  return {
    ...project,
    ...(source && { source: { ...source, paths: source.paths.map(move), ...record } }),
    scenes: mapShared(scenes, moved),
    tilesets: mapShared(tilesets, moved),
  };
}

/** The maps, tilesets and images that the project follows. No export may overwrite them. */
export function sourceFilesOf({ source, scenes, tilesets }: Project): string[] {
  const linked = [...scenes, ...tilesets].flatMap((element) => element.source?.path ?? []);
  return [...new Set([...(source?.paths ?? []), ...linked, ...Object.keys(source?.record?.files ?? {})])];
}
