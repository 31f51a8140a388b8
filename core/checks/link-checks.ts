import type { Point } from '../geometry/point.ts';
import { linkEnds } from '../navigation/walkable-space/directed-links.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import { placedObjects } from '../scene/layers.ts';
import { objectCentre } from '../scene/placement.ts';
import { about, type Finding, finding, subject } from './problem.ts';

/** Links that no agent type can land on, and borders that generate none. */
export function checkLinks(scene: LiveScene): Finding[] {
  const { project, features } = scene.navScene;
  return placedObjects(scene.navScene.scene.layers).flatMap((placed) => {
    const { id, role } = placed.object;
    if (role.kind !== 'link' && role.kind !== 'border') return [];
    const link = features.links.find(({ source }) => source.id === id);
    if (!link) {
      const message = `${subject(placed.object, 'border')} makes no links: its two area types do not meet inside it.`;
      return [finding('idle-border', about(placed.object), objectCentre(placed), message)];
    }
    if (role.kind === 'border') return [];
    const ends = project.agentTypes.map(({ name }) =>
      linkEnds(scene.navigator(name).unlockedWalkableSpace().fields, link),
    );
    if (ends.some(([from, to]) => from.length && to.length)) return [];
    const name = subject(placed.object, 'link');
    const error = (at: Point, message: string) => finding('link-off-mesh', about(placed.object), at, message);
    if (ends.every(([from]) => !from.length)) return [error(link.from, `${name} starts off the mesh.`)];
    if (ends.every(([, to]) => !to.length)) return [error(link.to, `${name} lands off the mesh.`)];
    return [error(link.to, `${name} lands off the mesh of every agent type that can stand at its start.`)];
  });
}
