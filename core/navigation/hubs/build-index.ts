import type { BakedProject, MeshData, RouteIndexData } from '../../bake/mesh-data.ts';
import { seededRandom } from '../../random.ts';
import type { Project, Scene } from '../../scene/project.ts';
import { fanAround } from '../ground/mesh-point.ts';
import { buildLandmarks, landmarkFilters } from '../landmarks/build-landmarks.ts';
import { NavScene } from '../nav-scene/nav-scene.ts';
import { budgetScaleFor } from './budget.ts';
import { chooseHubs } from './choose-hubs.ts';
import { type CornerGraph, cornerGraphOf } from './corner-graph.ts';
import { openField } from './open-field.ts';
import { type GrowingLabels, PrunedTree } from './pruned-tree.ts';
import { listSightings } from './sightings.ts';

/** For each 512 x 512 tiles: under 10 MiB, and some seconds. */
const BUDGET = { corners: 50_000, arcs: 2_000_000, work: 150_000_000, labels: 550_000, sightings: 400_000 };

/** Gives each mesh its index and each scene its landmarks, unless they have them already. */
export function withIndexes(baked: BakedProject): BakedProject {
  const { project } = baked;
  const scenes = baked.scenes.map((own, i) => {
    const scene = project.scenes[i];
    return {
      meshes: own.meshes.map((mesh) => ('index' in mesh ? mesh : { ...mesh, index: buildIndex(project, scene, mesh) })),
      links: own.links,
      landmarks:
        own.landmarks ??
        landmarkFilters(project).flatMap((filter) => buildLandmarks(project, scene, own, filter) ?? []),
    };
  });
  return { ...baked, scenes };
}

/** Null if the index would exceed its budget. Routes on that mesh are then found by search. */
export function buildIndex(project: Project, scene: Scene, mesh: MeshData): RouteIndexData | null {
  const budgetScale = budgetScaleFor(scene);
  const surface = project.surfaces.find(({ id }) => id === mesh.surface);
  if (!surface || !mesh.polygonRegion.length) return null;
  const navScene = new NavScene(project, { ...scene, layers: [] }, { meshes: [mesh], links: [] });
  const field = openField(navScene, navScene.mesh(surface, mesh.radius));
  const graph = cornerGraphOf(field, budgetScale * BUDGET.corners, budgetScale * BUDGET.arcs);
  const labels = graph && labelExits(graph, budgetScale);
  if (!labels) return null;
  const cornerEdge = Uint32Array.from(graph.nodes.location, (edge) => fanAround(field, Number(edge))[0]);
  return { cornerEdge, ...labels, ...listSightings(field, graph.nodes, budgetScale * BUDGET.sightings) };
}

/** Pruned labelling: each corner in turn becomes the hub of the routes through it that have no hub yet. */
function labelExits(graph: CornerGraph, budgetScale: number) {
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
    if (entries > budgetScale * BUDGET.labels || tree.work > budgetScale * BUDGET.work) return null;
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
