// Reads an export, and does with it what Godot 4.5's navigation server does, in 32-bit floats.
import { decodeText } from '../../text.ts';

const float = Math.fround;

export function polygonsOf({ bytes }) {
  const text = decodeText(bytes);
  const listsOf = (type) =>
    [...text.matchAll(new RegExp(`${type}\\((.*?)\\)`, 'g'))].map(([, list]) => JSON.parse(`[${list}]`));
  const [flat] = listsOf('PackedVector2Array');
  return listsOf('PackedInt32Array').map((corners) =>
    corners.map((i) => ({ x: float(flat[2 * i]), y: float(flat[2 * i + 1]) })),
  );
}

/** The size of the cells on which the script has Godot join edges. */
export function mergeCellOf({ bytes }) {
  const argumentOf = (setter) => Number(new RegExp(`${setter}\\(_map, (.+)\\)`).exec(decodeText(bytes))[1]);
  return float(argumentOf('map_set_cell_size') * argumentOf('map_set_merge_rasterizer_cell_scale'));
}

const side = (a, b, c) =>
  float(float(float(b.x - a.x) * float(c.y - a.y)) - float(float(b.y - a.y) * float(c.x - a.x)));

/** A closest-point query finds a point inside if it is on the same side of every edge as the third corner is of the first. */
export function holds(polygon, point) {
  const winding = side(polygon[0], polygon[1], polygon[2]);
  return polygon.every((corner, i) => side(polygon.at(i - 1), corner, point) * winding > 0);
}

/**
 * The pairs of polygons that are joined, and how many edges are refused. Edges are matched by the cells of their ends,
 * and only the first two of a match count. With no cell size, they are matched exactly.
 */
export function joinEdges(polygons, cell?) {
  const nameOf = ({ x, y }) => [x, y].map((value) => (cell ? Math.floor(float(value / cell)) : value)).join();
  const owners = new Map();
  polygons.forEach((polygon, index) => {
    polygon.forEach((corner, i) => {
      const edge = [nameOf(polygon.at(i - 1)), nameOf(corner)].sort().join(' ');
      owners.set(edge, [...(owners.get(edge) ?? []), index]);
    });
  });
  const matches = [...owners.values()].filter(({ length }) => length > 1);
  return {
    pairs: new Set(matches.map(([one, other]) => `${one} ${other}`)),
    refused: matches.reduce((sum, { length }) => sum + length - 2, 0),
  };
}
