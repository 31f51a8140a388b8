import type { ChunkPicture } from '../../../../core/bake/mesh-data.ts';
import { type Box, boxAround } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import type { Pictures } from '../pictures.ts';

/** With more changed chunks than this, comparing their polygons would take much of a frame. */
const MAX_COMPARED = 16;

/** A hash of the polygon. A collision only causes an extra repaint. */
function keyOf({ points, polygonStart }: ChunkPicture, polygon: number): number {
  let key = 0;
  for (let at = 2 * polygonStart[polygon]; at < 2 * polygonStart[polygon + 1]; at++) key = (key * 31 + points[at]) | 0;
  return key;
}

function looksAlike(one: ChunkPicture, polygon: number, other: ChunkPicture, match: number): boolean {
  const [start, end] = [one.polygonStart[polygon], one.polygonStart[polygon + 1]];
  const shift = other.polygonStart[match] - start;
  if (other.polygonStart[match + 1] !== end + shift || one.polygonArea[polygon] !== other.polygonArea[match])
    return false;
  for (let at = 2 * start; at < 2 * end; at++) if (one.points[at] !== other.points[at + 2 * shift]) return false;
  for (let at = start; at < end; at++) if (one.walls[at] !== other.walls[at + shift]) return false;
  return one.polygonHasDoor[polygon] === other.polygonHasDoor[match];
}

function cornersOnlyIn(one: ChunkPicture, other: ChunkPicture): Point[] {
  const matches = new Map<number, number>();
  for (let match = 0; match < other.polygonArea.length; match++) matches.set(keyOf(other, match), match);
  const corners: Point[] = [];
  for (let polygon = 0; polygon < one.polygonArea.length; polygon++) {
    const match = matches.get(keyOf(one, polygon));
    if (match !== undefined && looksAlike(one, polygon, other, match)) continue;
    for (let at = one.polygonStart[polygon]; at < one.polygonStart[polygon + 1]; at++)
      corners.push({ x: one.points[2 * at], y: one.points[2 * at + 1] });
  }
  return corners;
}

function differenceOf(before: ChunkPicture, after: ChunkPicture): Box[] {
  const corners = cornersOnlyIn(before, after).concat(cornersOnlyIn(after, before));
  return corners.length ? [boxAround(corners)] : [];
}

/** Where two versions of a mesh look different. An edit resends whole chunks, but changes few of their polygons. */
export function changedBoxes(before: Pictures, after: Pictures): Box[] {
  if (before === after) return [];
  const boxes: Box[] = [];
  const replaced: [ChunkPicture, ChunkPicture][] = [];
  before.forEach((old, key) => {
    if (!after.has(key)) boxes.push(old.box);
  });
  after.forEach((picture, key) => {
    const old = before.get(key);
    if (!old) boxes.push(picture.box);
    else if (old !== picture) replaced.push([old, picture]);
  });
  const compared = replaced.length <= MAX_COMPARED;
  return boxes.concat(
    replaced.flatMap(([old, picture]) => (compared ? differenceOf(old, picture) : [old.box, picture.box])),
  );
}
