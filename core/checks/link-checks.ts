import type { Point } from '../geometry/point.ts';
import { areaUnder } from '../navigation/ground/barriers.ts';
import type { Link } from '../navigation/nav-scene/features.ts';
import { type DirectedLink, directionsOf, linkEnds } from '../navigation/walkable-space/directed-links.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import { placedObjects } from '../scene/layers.ts';
import type { SceneObject } from '../scene/objects.ts';
import { objectCentre } from '../scene/placement.ts';
import { isInSolid } from './placement-checks.ts';
import { about, type Finding, finding, subject } from './problem.ts';

/** Links that no agent type can land on or that fall short, and borders that generate none. */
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
    const meshes = project.agentTypes.map(({ name }) => scene.navigator(name).unlockedWalkableSpace().fields);
    const ends = meshes.map((fields) => linkEnds(fields, link));
    if (ends.some(([from, to]) => from.length && to.length)) {
      return doubtsAbout(
        scene,
        placed.object,
        link,
        meshes.flatMap((fields) => directionsOf(fields, link)),
      );
    }
    const name = subject(placed.object, 'link');
    const error = (at: Point, message: string) => finding('link-off-mesh', about(placed.object), at, message);
    if (ends.every(([from]) => !from.length)) return [error(link.from, `${name} starts off the mesh.`)];
    if (ends.every(([, to]) => !to.length)) return [error(link.to, `${name} lands off the mesh.`)];
    return [error(link.to, `${name} lands off the mesh of every agent type that can stand at its start.`)];
  });
}

/** `directions` are those of every agent type. */
function doubtsAbout(scene: LiveScene, object: SceneObject, link: Link, directions: DirectedLink[]): Finding[] {
  const warning = (at: Point, predicate: string) => [
    finding('doubtful-link', about(object), at, `${subject(object, 'link')} ${predicate}.`),
  ];
  if (!directions.length) {
    return warning(link.from, 'is of no use: no agent type can stand on the ground under both its ends');
  }
  for (const [end, verb, backwards] of [
    [link.to, 'lands', false],
    [link.from, 'starts', true],
  ] as const) {
    // A flier gets over any wall, and so tells nothing.
    const barriers = directions
      .filter((each) => each.backwards === backwards && !each.to.field.surface.overSolids)
      .map((each) => barrierAt(scene, end, each));
    if (barriers.length && barriers.every(Boolean)) {
      return warning(end, `${verb} ${barriers[0]}, so a body comes out on the near side`);
    }
  }
  return [];
}

/** What the link's end is drawn in, if that sends the body back the way that it came. */
function barrierAt(scene: LiveScene, end: Point, { from, to, bends }: DirectedLink): string | null {
  const before = bends.at(-1) ?? from;
  if ((to.x - end.x) * (end.x - before.x) + (to.y - end.y) * (end.y - before.y) >= 0) return null;
  if (isInSolid(scene, end)) return 'inside a solid';
  const { navScene, surface } = to.field;
  const area = areaUnder(navScene, surface, end);
  if (surface.areas.includes(area)) return null;
  return `in ${navScene.project.areaTypes.find(({ id }) => id === area)?.name}`;
}
