// Does ahead of time what the first queries in a scene would otherwise do.
import { bakeChunk } from '../bake/bake-chunk.ts';
import { flattenMesh } from '../bake/flatten.ts';
import { findPath } from './find-path.ts';
import { graphOf } from './graph/visibility-graph.ts';
import { polygonAt } from './ground/locate.ts';
import { buildLandmarks, fitsLimits } from './landmarks/build-landmarks.ts';
import { extraRowsOf } from './landmarks/extra-rows.ts';
import { tableFor } from './landmarks/matched-table.ts';
import type { WalkableSpace } from './walkable-space/walkable-space.ts';

/** This many routes and bakes, whose results are not used, let the engine compile their code. */
const REHEARSALS = 8;

export function warm(space: WalkableSpace): void {
  renewLandmarks(space);
  const table = tableFor(space);
  if (table) extraRowsOf(table);
  const graph = graphOf(space);
  graph.makeEveryNode();
  const { nodes } = graph;
  if (fitsLimits(graph)) {
    for (let node = 0; node < nodes.count; node++) if (!nodes.isRemoved(node)) graph.sweepFrom(node);
  }
  for (const field of space.fields) {
    const { mesh, live } = field;
    const regions = mesh.regions().filter((region) => field.isOpen(region));
    const places = regions.map(({ firstPolygon }) => mesh.startOf(mesh.firstEdge[firstPolygon]));
    for (const { x, y } of places) polygonAt(mesh, x, y);
    for (let i = 0; i < Math.min(REHEARSALS, regions.length); i++) {
      const index = Math.floor((i * regions.length) / REHEARSALS);
      bakeChunk(live.sources, regions[index].chunk, live.surface, live.radius);
      findPath(space, places[index], places[Math.min(index + REHEARSALS, places.length - 1)]);
    }
  }
}

/** Builds a table if the scene has none for these costs, or if edits have weakened it. */
function renewLandmarks(space: WalkableSpace): void {
  const { navScene, filter } = space;
  const table = tableFor(space);
  const rates = [...filter.rates.values()];
  const isOwn = table?.data.rates.every((rate, i) => (rate || Infinity) === rates[i]);
  if (isOwn && !table?.opened.boxes.length) return;
  const data = buildLandmarks(navScene, filter);
  if (!data) return;
  const ground = navScene.snapshot(space.fields.map(({ mesh }) => flattenMesh(mesh)));
  navScene.addLandmarks(data, ground, isOwn ? table : undefined);
}
