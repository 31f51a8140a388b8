// What the study of keys and locks needs to know of one scene. It is small, so it is kept when the meshes are dropped.
import { inflationFor } from '../../bake/inflate.ts';
import type { MeshPoint } from '../../navigation/ground/mesh-point.ts';
import { type Crossing, crossingsBetween } from '../../navigation/queries/crossings.ts';
import type { Point } from '../../navigation/types.ts';
import { LiveScene } from '../../runtime/live-scene.ts';
import { placedObjects } from '../../scene/layers.ts';
import { objectCentre } from '../../scene/placement.ts';
import type { AgentType, Project, Scene } from '../../scene/project.ts';
import { isJoinedTo, OPPOSITE_SIDE, SIDE_AXES, sharedEdge } from '../../scene/world.ts';
import { stripAlong } from '../joined-edges.ts';
import { needsCheck } from '../needs-check.ts';
import { pointsOfInterest } from '../points-of-interest.ts';
import { isGoal, namedStartIn } from './levels.ts';
import { type Zone, Zones } from './zones.ts';

/** One direction of a link, or of all those that a border makes between two zones. */
export interface Hop {
  /** The object's id. */
  link: number;
  from: number;
  to: number;
  landing: Point;
}

/** A stretch of a joined edge that a zone runs along, in the world's coordinates. */
export interface Shore {
  neighbour: number;
  surface: number;
  zone: number;
  start: number;
  end: number;
}

export interface ScenePlan {
  zones: Zone[];
  hops: Hop[];
  shores: Shore[];
  /** By `placeKey`: the zones at each spawn, item, teleport, arrival and goal, and at the level's start. */
  places: Map<string, number[]>;
}

export const placeKey = ({ x, y }: Point) => `${x} ${y}`;

function hopsOf(zones: Zones): Hop[] {
  const zoneOf = (end: MeshPoint, drawn: Point) => {
    const zone = zones.ofMeshPoint(end);
    const isNearDoor = zone !== undefined && zones.list[zone].doors.length > 0;
    return (isNearDoor ? zones.at({ ...drawn, surface: end.field.surface.name }).at(0) : undefined) ?? zone;
  };
  const hops = zones.space.links.flatMap(({ definition, from: start, to: end, backwards }) => {
    const from = zoneOf(start, backwards ? definition.to : definition.from);
    const to = zoneOf(end, backwards ? definition.from : definition.to);
    if (from === undefined || to === undefined) return [];
    return [{ link: definition.source.id, from, to, landing: { x: end.x, y: end.y } }];
  });
  return [...new Map(hops.map((hop) => [`${hop.link} ${hop.from} ${hop.to}`, hop])).values()];
}

function shoresAlong(zones: Zones, crossing: Crossing, neighbour: number): Shore[] {
  const { along, across } = SIDE_AXES[crossing.side];
  const origin = zones.space.navScene.scene.worldPosition?.[along] ?? 0;
  const isOnRim = (coordinate: number) => Math.abs(coordinate - crossing.near) < inflationFor(0);
  const shores: Shore[] = [];
  for (const { mesh } of zones.space.fields.filter(({ surface }) => surface.name === crossing.surface)) {
    for (const region of mesh.regions().filter(({ box }) => isOnRim(box[crossing.side]))) {
      const zone = zones.ofRegion(region);
      mesh.forEachEdge(region, (edge) => {
        const ends = [mesh.startOf(edge), mesh.endOf(edge)];
        if (zone === undefined || !ends.every((point) => isOnRim(point[across]))) return;
        const start = origin + Math.max(crossing.start, Math.min(ends[0][along], ends[1][along]));
        const end = origin + Math.min(crossing.end, Math.max(ends[0][along], ends[1][along]));
        if (start < end) shores.push({ neighbour, surface: mesh.surface, zone, start, end });
      });
    }
  }
  return shores;
}

function shoresOf(zones: Zones, agent: string): Shore[] {
  const { project, scene } = zones.space.navScene;
  return project.scenes.flatMap((other) => {
    const edge = (isJoinedTo(scene, other) || isJoinedTo(other, scene)) && sharedEdge(scene, other);
    if (!edge) return [];
    const beyond = stripAlong(project, other, OPPOSITE_SIDE[edge.side]).navigator(agent).unlockedWalkableSpace();
    return crossingsBetween(zones.space, beyond, edge).flatMap((crossing) => shoresAlong(zones, crossing, other.id));
  });
}

function drawPlan(live: LiveScene, agent: string): ScenePlan {
  const zones = new Zones(live, agent);
  const { project, scene } = live.navScene;
  const points = [
    ...pointsOfInterest(live.navScene).map(({ at }) => at),
    ...[
      ...placedObjects(scene.layers).filter(({ object }) => isGoal(project, object)),
      ...namedStartIn(project, scene),
    ].map(objectCentre),
  ];
  const places = new Map(points.map((point) => [placeKey(point), zones.at(point)]));
  return { zones: zones.list, hops: hopsOf(zones), shores: shoresOf(zones, agent), places };
}

const known = new WeakMap<Scene, Map<number, { project: Project; plan: ScenePlan }>>();

/** Remembered until an edit can have changed it. `open` gives the baked scene, if the caller has that already. */
export function planOf(project: Project, scene: Scene, agent: AgentType, open = () => new LiveScene(project, scene)) {
  const byAgent = known.get(scene) ?? new Map<number, { project: Project; plan: ScenePlan }>();
  const last = byAgent.get(agent.id);
  const holds = last && (last.project === project || !needsCheck(scene.id, last.project, project));
  const plan = holds ? last.plan : drawPlan(open(), agent.name);
  known.set(scene, byAgent.set(agent.id, { project, plan }));
  return plan;
}
