import type { ChunkPicture } from '../../../../core/bake/mesh-data.ts';
import { boxesOverlap, growBox } from '../../../../core/geometry/box.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import type { Pictures } from '../pictures.ts';

export interface GroundPaths {
  ground: Path2D;
  walls: Path2D;
}

/** Returns a cached function that joins a chunk's polygons into one path for each key. */
export function chunkPathsBy(keyOf: (picture: ChunkPicture, polygon: number) => number) {
  const known = new WeakMap<ChunkPicture, Map<number, GroundPaths>>();
  return (picture: ChunkPicture): Map<number, GroundPaths> => {
    const byKey = known.get(picture) ?? new Map<number, GroundPaths>();
    if (known.has(picture)) return byKey;
    const { points, walls, polygonStart } = picture;
    for (let polygon = 0; polygon < polygonStart.length - 1; polygon++) {
      const key = keyOf(picture, polygon);
      const paths = byKey.get(key) ?? { ground: new Path2D(), walls: new Path2D() };
      byKey.set(key, paths);
      let previous = polygonStart[polygon + 1] - 1;
      paths.ground.moveTo(points[2 * previous], points[2 * previous + 1]);
      for (let corner = polygonStart[polygon]; corner < polygonStart[polygon + 1]; previous = corner++) {
        paths.ground.lineTo(points[2 * corner], points[2 * corner + 1]);
        if (!walls[previous]) continue;
        paths.walls.moveTo(points[2 * previous], points[2 * previous + 1]);
        paths.walls.lineTo(points[2 * corner], points[2 * corner + 1]);
      }
    }
    known.set(picture, byKey);
    return byKey;
  };
}

/** The chunks whose ground or walls are inside the box being drawn. */
export function picturesIn({ box, pixel }: DrawContext, pictures: Pictures): [string, ChunkPicture][] {
  const reach = growBox(box, 2 * pixel);
  const found: [string, ChunkPicture][] = [];
  // `forEach` avoids allocating an entry for each of the many chunks that are out of view.
  pictures.forEach((picture, key) => {
    if (boxesOverlap(reach, picture.box)) found.push([key, picture]);
  });
  return found;
}
