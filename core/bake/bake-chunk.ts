import { type Box, growBox, intersectBoxes } from '../geometry/box.ts';
import type { Surface } from '../scene/project.ts';
import { cutPatches, groundOutside, type RegionKind, type WalkablePatches } from './cut-patches.ts';
import { inflationFor, influenceOf } from './inflate.ts';
import { asOnePolygon, mergeIntoConvex, type Polygons } from './merge-convex.ts';
import type { SceneSources } from './sources.ts';
import { boxInSteps } from './steps.ts';
import { triangulate } from './triangulate.ts';

/** The polygons of one chunk, before they are joined to other chunks. Indices count from the start of this chunk. */
export interface ChunkMesh<Numbers = number[]> {
  /** x and y, in steps, of the point where each edge starts. */
  edgePoints: Numbers;
  /** -1 at a wall and on the chunk's border. */
  edgeTwin: Numbers;
  /** For each polygon, one past its last edge. */
  polygonEnd: number[];
  /** `polygonEnd` is one past the region's last polygon. */
  regions: (RegionKind & { polygonEnd: number })[];
}

/** Bakes the walkable polygons of one chunk for one surface and body size. It reads nothing of other chunks' meshes. */
export function bakeChunk(sources: SceneSources, chunk: number, surface: Surface, radius: number): ChunkMesh {
  const inflation = inflationFor(radius);
  const box = sources.grid.boxOf(chunk);
  const window = boxInSteps(intersectBoxes(box, growBox(sources.grid.bounds, -inflation)));
  const mesh: ChunkMesh = { edgePoints: [], edgeTwin: [], polygonEnd: [], regions: [] };
  if (window.left >= window.right || window.top >= window.bottom) return mesh;

  const surroundings = intersectBoxes(growBox(box, influenceOf(radius)), sources.grid.bounds);
  const ground = sources.groundIn(surroundings);
  if (ground.isAllSolid && !surface.overSolids) return mesh;
  const outside = groundOutside(surface, ground, boxInSteps(surroundings));
  const cut = cutPatches(surface, ground, outside, inflation, window);
  const polygons = cut.patches.map(
    (patch) => asOnePolygon(cut, patch.rings) ?? mergeIntoConvex(cut, triangulate(cut, patch)),
  );
  listPolygons(mesh, cut, polygons, window);
  return mesh;
}

function listPolygons(mesh: ChunkMesh, cut: WalkablePatches, polygonsByPatch: Polygons[], window: Box): void {
  const { edgePoints, edgeTwin } = mesh;
  // Edges on a patch's boundary, by their two vertices, waiting for the patch on the other side.
  const waiting = new Map<number, number>();
  const meetOtherPatch = (edge: number, from: number, to: number) => {
    waiting.set(from * cut.xs.length + to, edge);
    return waiting.get(to * cut.xs.length + from) ?? -1;
  };
  polygonsByPatch.forEach(({ origin, twin, next, firsts }, patch) => {
    const listedAs = new Array<number>(origin.length).fill(-1);
    for (const first of firsts) {
      for (let half = first; listedAs[half] === -1; half = next[half]) {
        const edge = edgeTwin.length;
        listedAs[half] = edge;
        let other = -1;
        if (twin[half] !== -1) other = listedAs[twin[half]];
        else if (cut.kinds.length > 1) other = meetOtherPatch(edge, origin[half], origin[next[half]]);
        edgePoints.push(window.left + cut.xs[origin[half]], window.top + cut.ys[origin[half]]);
        edgeTwin.push(other);
        if (other !== -1) edgeTwin[other] = edge;
      }
      mesh.polygonEnd.push(edgeTwin.length);
    }
    const { area, doors } = cut.kinds[cut.patches[patch].kind];
    mesh.regions.push({ area, doors, polygonEnd: mesh.polygonEnd.length });
  });
}
