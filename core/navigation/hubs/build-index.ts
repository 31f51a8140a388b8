import type { MeshData, RouteIndexData } from '../../bake/mesh-data.ts';
import { seededRandom } from '../../random.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { NavScene } from '../nav-scene/nav-scene.ts';
import { chooseHubs } from './choose-hubs.ts';
import { type CornerGraph, cornerGraphOf, cornersOf } from './corner-graph.ts';
import { type IndexEstimate, limitScaleFor, sampleGraph } from './estimate.ts';
import { openField } from './open-field.ts';
import { type GrowingLabels, PrunedTree } from './pruned-tree.ts';
import { listSightings } from './sightings.ts';

/** For each 512 x 512 tiles. A mesh that a sample shows to be past these is not indexed. */
const LIMIT = { corners: 50_000, edges: 600_000 };
/** Sweeps pass more polygons than both of these only on wide open ground, where routes seldom bend. */
const WIDE_OPEN = { visitsPerCorner: 1000, visitsPerEdge: 50 };
/** Each visit is a sighting. Where few could be kept, none are collected. Also for each 512 x 512 tiles. */
const SIGHTINGS = { kept: 400_000, collected: 2_000_000 };
/** No sample predicts the number of labels, so these stop a build that runs away. Also for each 512 x 512 tiles. */
const RUNAWAY = { labels: 800_000, work: 200_000_000 };
/** The most that was measured, on the maps of The Mana World. Street maps and small rooms have about one. */
const LABELS_PER_EDGE = 6;
const BYTES = { corner: 12, polygon: 4, label: 12, sighting: 8 };

/** Null if the mesh is empty or past the limits. */
function survey(project: Project, scene: Scene, mesh: MeshData) {
  const scale = limitScaleFor(scene);
  const surface = project.surfaces.find(({ id }) => id === mesh.surface);
  if (!surface || !mesh.polygonRegion.length) return null;
  const navScene = new NavScene(project, { ...scene, layers: [] }, { meshes: [mesh], links: [] });
  const field = openField(navScene, navScene.mesh(surface, mesh.radius));
  const corners = cornersOf(field, scale * LIMIT.corners);
  if (!corners) return null;
  const { nodes, edgeFinder } = corners;
  const size = sampleGraph(nodes, () => edgeFinder, scale * LIMIT.edges);
  if (!size) return null;
  const isWideOpen =
    size.visits > Math.max(WIDE_OPEN.visitsPerCorner * nodes.count, WIDE_OPEN.visitsPerEdge * size.edges);
  if (isWideOpen) return null;
  const maxSightings = size.visits <= scale * SIGHTINGS.collected ? scale * SIGHTINGS.kept : 0;
  return { ...size, ...corners, field, scale, maxSightings };
}

/** Null where `buildIndex` would not start. */
export function estimateIndex(project: Project, scene: Scene, mesh: MeshData): IndexEstimate | null {
  const found = survey(project, scene, mesh);
  if (!found) return null;
  const bytes =
    BYTES.corner * (found.nodes.count + 1) +
    BYTES.polygon * mesh.polygonRegion.length +
    BYTES.label * Math.min(LABELS_PER_EDGE * found.edges, found.scale * RUNAWAY.labels) +
    BYTES.sighting * Math.min(found.visits, found.maxSightings);
  return { nodes: found.nodes.count, bytes };
}

/** Null for a mesh that is too complex. Routes on it are then found by search. */
export function buildIndex(project: Project, scene: Scene, mesh: MeshData): RouteIndexData | null {
  const found = survey(project, scene, mesh);
  if (!found) return null;
  const { field, nodes, edgeFinder, scale, maxSightings } = found;
  const labels = labelExits(cornerGraphOf(nodes, edgeFinder), scale);
  if (!labels) return null;
  const cornerEdge = Uint32Array.from(nodes.location, Number);
  return { cornerEdge, ...labels, ...listSightings(field, nodes, maxSightings) };
}

/** Pruned labelling: each corner in turn becomes the hub of the routes through it that have no hub yet. */
function labelExits(graph: CornerGraph, scale: number) {
  const labels: GrowingLabels = Array.from({ length: 2 * graph.nodes.count }, () => []);
  const onward = labels.map((): number[] => []);
  const tree = new PrunedTree(graph, labels);
  let entries = 0;
  for (const hub of chooseHubs(tree, seededRandom(1))) {
    tree.grow(hub);
    tree.isHub[hub] = 1;
    tree.exitBack[hub] = 2 * hub;
    for (const corner of tree.order.subarray(1, tree.size)) {
      labels[tree.exitBack[corner]].push(hub, tree.distance[corner]);
      onward[tree.exitBack[corner]].push(tree.exitBack[tree.parent[corner]]);
    }
    entries += tree.size - 1;
    if (entries > scale * RUNAWAY.labels || tree.work > scale * RUNAWAY.work) return null;
  }

  const exitLabelStart = new Uint32Array(labels.length + 1);
  const [labelHub, labelNext, labelDistance] = [
    new Uint32Array(entries),
    new Uint32Array(entries),
    new Float32Array(entries),
  ];
  labels.forEach((label, exit) => {
    const start = exitLabelStart[exit];
    exitLabelStart[exit + 1] = start + onward[exit].length;
    labelNext.set(onward[exit], start);
    for (let i = 0; i < onward[exit].length; i++) {
      labelHub[start + i] = label[2 * i];
      labelDistance[start + i] = label[2 * i + 1];
    }
  });
  return { exitLabelStart, labelHub, labelDistance, labelNext };
}
