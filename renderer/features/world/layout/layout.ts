// Where the world view shows each scene. The layout is never saved, and the same project gives the same one.
import { type Box, growBox, joinBoxes } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import { OPPOSITE_SIDE, planeOf, SIDE_AXES, SIDES, type Side, shiftBox } from '../../../../core/scene/world.ts';
import type { Connection } from '../connections.ts';
import { moveToFreePlace } from './free-place.ts';
import { packInShelves } from './shelves.ts';

export interface SceneNode {
  scene: Scene;
  /** Of the scene's point 0, 0, in the view's coordinates, as is `box`. */
  origin: Point;
  box: Box;
}

export interface WorldLayout {
  /** By scene id. */
  nodes: Map<number, SceneNode>;
  groups: { title: string; box: Box }[];
  box: Box;
}

/** Scenes that are laid out together, with the origin of each in the group's own coordinates. */
interface Group {
  title: string;
  origins: Map<Scene, Point>;
}

/** In tiles: the room between scenes that have no world position, and how near to its side a teleport is "at" it. */
const TILES = { gap: 4, atSide: 2.5 };
/** The room round a group, in gaps. Its title stands there. */
const GROUP_MARGIN = 2;

const boxesOf = ({ origins }: Group) => [...origins].map(([{ bounds }, origin]) => shiftBox(bounds, origin));

/** The side by which a teleport leaves, if it also enters by the opposite one. Such scenes lie side by side. */
function sideOf({ from, to, at, landing }: Connection): Side | undefined {
  const isAt = ({ bounds, tileWidth }: Scene, point: Point, side: Side) =>
    Math.abs(bounds[side] - point[SIDE_AXES[side].across]) <= TILES.atSide * tileWidth;
  return SIDES.find((side) => isAt(from, at, side) && isAt(to, landing, OPPOSITE_SIDE[side]));
}

/** Puts `to` where the two ends of the teleport meet, or in the nearest free place. */
function placeBeside(group: Group, origin: Point, connection: Connection, gap: number): void {
  const { from, to, at, landing } = connection;
  const wanted = { x: origin.x + at.x - landing.x, y: origin.y + at.y - landing.y };
  const side = sideOf(connection);
  if (side) {
    const { across, outwards } = SIDE_AXES[side];
    wanted[across] = origin[across] + from.bounds[side] + outwards * gap - to.bounds[OPPOSITE_SIDE[side]];
  }
  const move = moveToFreePlace(shiftBox(to.bounds, wanted), boxesOf(group), gap);
  group.origins.set(to, { x: wanted.x + move.x, y: wanted.y + move.y });
}

/** Adds every scene that teleports tie to the groups. Those that lie side by side come first, to keep their shape. */
function grow(groups: readonly Group[], ties: Map<Scene, Connection[]>, placed: Set<Scene>, gap: number): void {
  const queues: Record<'sides' | 'others', { group: Group; tie: Connection }[]> = { sides: [], others: [] };
  const enqueue = (group: Group, scene: Scene) => {
    placed.add(scene);
    for (const tie of ties.get(scene) ?? []) queues[sideOf(tie) ? 'sides' : 'others'].push({ group, tie });
  };
  for (const group of groups) for (const scene of group.origins.keys()) enqueue(group, scene);
  const take = () => queues.sides.shift() ?? queues.others.shift();
  for (let next = take(); next; next = take()) {
    const { group, tie } = next;
    const origin = group.origins.get(tie.from);
    if (!origin || placed.has(tie.to)) continue;
    placeBeside(group, origin, tie, gap);
    enqueue(group, tie.to);
  }
}

function worldGroups(scenes: readonly Scene[]): Group[] {
  const groups = new Map<string, Group>();
  for (const scene of scenes) {
    const position = scene.worldPosition;
    if (!position) continue;
    const title = position.depth ? `${position.world}, depth ${position.depth}` : position.world;
    const group = groups.get(planeOf(position)) ?? { title, origins: new Map() };
    groups.set(planeOf(position), group);
    group.origins.set(scene, { x: position.x, y: position.y });
  }
  return [...groups.values()];
}

/** Each scene's connections, both out and in, as seen from that scene. */
function tiesOf(scenes: readonly Scene[], connections: readonly Connection[]): Map<Scene, Connection[]> {
  const ties = new Map<Scene, Connection[]>(scenes.map((scene) => [scene, []]));
  for (const each of connections) {
    ties.get(each.from)?.push(each);
    ties.get(each.to)?.push({ ...each, from: each.to, to: each.from, at: each.landing, landing: each.at });
  }
  return ties;
}

function groupsOf(scenes: readonly Scene[], connections: readonly Connection[], gap: number): Group[] {
  const [groups, ties, placed] = [worldGroups(scenes), tiesOf(scenes, connections), new Set<Scene>()];
  grow(groups, ties, placed, gap);
  const tieCount = (scene: Scene) => ties.get(scene)?.length ?? 0;
  for (const hub of scenes.toSorted((a, b) => tieCount(b) - tieCount(a))) {
    if (placed.has(hub) || !tieCount(hub)) continue;
    const group = { title: `Around ${hub.name}`, origins: new Map([[hub, { x: 0, y: 0 }]]) };
    grow([group], ties, placed, gap);
    groups.push(group);
  }
  const loose = scenes.filter((scene) => !placed.has(scene));
  if (!loose.length) return groups;
  const moves = packInShelves(
    loose.map(({ bounds }) => bounds),
    gap,
  );
  return [...groups, { title: 'Not connected', origins: new Map(loose.map((scene, index) => [scene, moves[index]])) }];
}

/** Scenes keep their world positions. The others go beside the scenes that teleports tie them to. */
export function layOutWorld(scenes: readonly Scene[], connections: readonly Connection[]): WorldLayout {
  const gap = TILES.gap * Math.max(...scenes.map(({ tileWidth }) => tileWidth));
  const groups = groupsOf(scenes, connections, gap)
    .map((group) => ({ ...group, box: growBox(boxesOf(group).reduce(joinBoxes), GROUP_MARGIN * gap) }))
    .sort((a, b) => b.box.bottom - b.box.top - (a.box.bottom - a.box.top));
  const widest = Math.max(...groups.map(({ box }) => box.right - box.left));
  // The titles have one size on screen, so a large world needs more room for them.
  const moves = packInShelves(
    groups.map(({ box }) => box),
    Math.max(gap, widest / 20),
  );
  const nodes = new Map<number, SceneNode>();
  for (const [index, { origins }] of groups.entries()) {
    for (const [scene, { x, y }] of origins) {
      const origin = { x: x + moves[index].x, y: y + moves[index].y };
      nodes.set(scene.id, { scene, origin, box: shiftBox(scene.bounds, origin) });
    }
  }
  const moved = groups.map(({ title, box }, index) => ({ title, box: shiftBox(box, moves[index]) }));
  return { nodes, groups: moved, box: moved.map(({ box }) => box).reduce(joinBoxes) };
}

/** A point of a scene in the view's coordinates. */
export function viewPoint({ nodes }: WorldLayout, sceneId: number, { x, y }: Point): Point {
  const origin = nodes.get(sceneId)?.origin ?? { x: 0, y: 0 };
  return { x: origin.x + x, y: origin.y + y };
}
