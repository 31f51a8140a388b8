import type { Project } from '../project.ts';
import { mapShared } from '../sharing.ts';
import type { SourceLink } from '../source-link.ts';

/** Puts each path of a source through `move`. While a project is open they are absolute, and in its files relative. */
export function withSourcePaths(project: Project, move: (path: string) => string): Project {
  const moved = <Element extends { source?: SourceLink }>(element: Element): Element =>
    element.source ? { ...element, source: { ...element.source, path: move(element.source.path) } } : element;
  const { source, scenes, tilesets } = project;
  return {
    ...project,
    ...(source && { source: { ...source, paths: source.paths.map(move) } }),
    scenes: mapShared(scenes, moved),
    tilesets: mapShared(tilesets, moved),
  };
}

/** The maps and tilesets that the project follows. No export may overwrite them. */
export function sourceFilesOf({ source, scenes, tilesets }: Project): string[] {
  return [...(source?.paths ?? []), ...[...scenes, ...tilesets].flatMap((element) => element.source?.path ?? [])];
}
