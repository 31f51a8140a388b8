import { type NavMesh, type Region, WALL } from './nav-mesh.ts';

/** An edge that lies along a chunk's border, and the part of the border that it covers. */
interface BorderEdge {
  edge: number;
  low: number;
  high: number;
}

/** Joins newly baked chunks to their neighbours, and updates the graph of regions. */
export function stitchChunks(mesh: NavMesh, chunks: ReadonlySet<number>): void {
  const touched = new Set(chunks);
  for (const chunk of chunks) {
    for (const [columns, rows] of [
      [1, 0],
      [0, 1],
    ]) {
      const after = mesh.grid.beside(chunk, columns, rows);
      const before = mesh.grid.beside(chunk, -columns, -rows);
      if (after !== -1) stitchBorder(mesh, chunk, after, columns === 1);
      if (before !== -1 && !chunks.has(before)) stitchBorder(mesh, before, chunk, columns === 1);
      touched.add(after).add(before);
    }
  }
  touched.delete(-1);
  for (const chunk of touched) {
    findNeighbours(mesh, chunk);
    mesh.touchBorder(chunk);
  }
}

/** Splits the edges of each chunk at the other chunk's vertices, so that every shared edge has an exact twin. */
function stitchBorder(mesh: NavMesh, first: number, second: number, isVertical: boolean): void {
  const { left, top } = mesh.grid.boxOf(second);
  const line = isVertical ? left : top;
  const sides = [borderEdges(mesh, first, isVertical, line), borderEdges(mesh, second, isVertical, line)];
  if (!sides[0].length || !sides[1].length) return;
  const [near, far] = sides.map((own, i) => splitAtEndsOf(mesh, own, sides[1 - i], isVertical, line));
  for (let i = 0, j = 0; i < near.length && j < far.length; ) {
    const order = near[i].low - far[j].low;
    if (order === 0) {
      mesh.twin[near[i].edge] = far[j].edge;
      mesh.twin[far[j].edge] = near[i].edge;
    }
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
}

/** The chunk's edges on the line, in order. Earlier stitching is undone, so each is one whole wall again. */
function borderEdges(mesh: NavMesh, chunk: number, isVertical: boolean, line: number): BorderEdge[] {
  const { next, twin } = mesh;
  const across = isVertical ? mesh.x : mesh.y;
  const along = isVertical ? mesh.y : mesh.x;
  const found: BorderEdge[] = [];
  const visit = (edge: number) => {
    if (across[edge] !== line || across[next[edge]] !== line) return;
    // The bake gives a polygon one edge at most on a border, so any more come from an earlier stitch.
    while (across[next[next[edge]]] === line) next[edge] = next[next[edge]];
    twin[edge] = WALL;
    found.push({ edge, low: Math.min(along[edge], along[next[edge]]), high: Math.max(along[edge], along[next[edge]]) });
  };
  for (const region of mesh.regionsByChunk[chunk]) {
    const { left, top, right, bottom } = region.box;
    if (isVertical ? left === line || right === line : top === line || bottom === line) mesh.forEachEdge(region, visit);
  }
  return found.sort((a, b) => a.low - b.low);
}

function splitAtEndsOf(mesh: NavMesh, own: BorderEdge[], others: BorderEdge[], isVertical: boolean, line: number) {
  const cuts: number[] = [];
  for (const { low, high } of others) cuts.push(low, high);
  const pieces: BorderEdge[] = [];
  let cut = 0;
  for (const whole of own) {
    const ascends = (isVertical ? mesh.y : mesh.x)[whole.edge] === whole.low;
    let { edge, low } = whole;
    for (; cut < cuts.length && cuts[cut] < whole.high; cut++) {
      if (cuts[cut] <= low) continue;
      const rest = isVertical ? mesh.splitEdge(edge, line, cuts[cut]) : mesh.splitEdge(edge, cuts[cut], line);
      pieces.push({ edge: ascends ? edge : rest, low, high: cuts[cut] });
      if (ascends) edge = rest;
      low = cuts[cut];
    }
    pieces.push({ edge, low, high: whole.high });
  }
  return pieces;
}

function findNeighbours(mesh: NavMesh, chunk: number): void {
  const { twin, polygonOf, regionOf } = mesh;
  for (const region of mesh.regionsByChunk[chunk]) {
    const neighbours = new Set<Region>();
    mesh.forEachEdge(region, (edge) => {
      if (twin[edge] === WALL) return;
      const polygon = polygonOf[twin[edge]];
      if (polygon < region.firstPolygon || polygon >= region.polygonEnd) neighbours.add(regionOf[polygon]);
    });
    region.neighbours = [...neighbours];
  }
}
