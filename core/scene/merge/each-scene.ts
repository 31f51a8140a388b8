import type { Project, Scene } from '../project.ts';
import { mapShared, withFields } from '../sharing.ts';
import { mapVersions } from './plain-data.ts';
import type { Versions } from './types.ts';

/** Prepares for the merge the versions of each scene that both sides have. */
export function inEachScene(
  projects: Versions<Project>,
  settle: (scenes: Versions<Scene>) => Versions<Scene>,
): Versions<Project> {
  const byId = mapVersions(projects, ({ scenes }) => new Map(scenes.map((scene) => [scene.id, scene])));
  const settled = new Map<number, Versions<Scene>>();
  for (const [id, ours] of byId.ours) {
    const theirs = byId.theirs.get(id);
    if (theirs && theirs !== ours) settled.set(id, settle({ base: byId.base?.get(id), ours, theirs }));
  }
  const put = (project: Project, side: keyof Versions) =>
    withFields(project, { scenes: mapShared(project.scenes, (scene) => settled.get(scene.id)?.[side] ?? scene) });
  return {
    base: projects.base && put(projects.base, 'base'),
    ours: put(projects.ours, 'ours'),
    theirs: put(projects.theirs, 'theirs'),
  };
}
