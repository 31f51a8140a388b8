import type { ChunkPicture } from '../../../core/bake/mesh-data.ts';
import { type Box, boxAround } from '../../../core/geometry/box.ts';
import type { Pictures } from '../../worker/pictures.ts';

/** With more changed chunks than this, comparing their polygons would take much of a frame. */
const MOST_COMPARED = 16;

/** Each polygon's corners, by a text that is equal for polygons that look the same. */
function polygonsByLook({ points, walls, polygonStart, polygonArea, polygonHasDoor }: ChunkPicture) {
  const polygons = new Map<string, Float32Array>();
  polygonArea.forEach((area, polygon) => {
    const [start, end] = [polygonStart[polygon], polygonStart[polygon + 1]];
    const corners = points.subarray(2 * start, 2 * end);
    polygons.set(`${area} ${polygonHasDoor[polygon]} ${walls.subarray(start, end)} ${corners}`, corners);
  });
  return polygons;
}

function* cornersOnlyIn(one: Map<string, Float32Array>, other: Map<string, Float32Array>) {
  for (const [look, corners] of one) {
    for (let at = 0; !other.has(look) && at < corners.length; at += 2) yield { x: corners[at], y: corners[at + 1] };
  }
}

function differenceOf(before: ChunkPicture, after: ChunkPicture): Box[] {
  const [old, polygons] = [before, after].map(polygonsByLook);
  const corners = [...cornersOnlyIn(old, polygons), ...cornersOnlyIn(polygons, old)];
  return corners.length ? [boxAround(corners)] : [];
}

/** Where two versions of a mesh look different. An edit resends whole chunks, but changes few of their polygons. */
export function changedBoxes(before: Pictures, after: Pictures): Box[] {
  if (before === after) return [];
  const boxes: Box[] = [];
  const replaced: [ChunkPicture, ChunkPicture][] = [];
  for (const [key, old] of before) if (!after.has(key)) boxes.push(old.box);
  for (const [key, picture] of after) {
    const old = before.get(key);
    if (!old) boxes.push(picture.box);
    else if (old !== picture) replaced.push([old, picture]);
  }
  const compared = replaced.length <= MOST_COMPARED;
  return boxes.concat(
    replaced.flatMap(([old, picture]) => (compared ? differenceOf(old, picture) : [old.box, picture.box])),
  );
}
