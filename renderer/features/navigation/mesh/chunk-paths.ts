import type { ChunkPicture } from '../../../../core/bake/mesh-data.ts';
import { boxesOverlap, growBox } from '../../../../core/geometry/box.ts';
import type { Patch } from '../../../kernel/overlays/frame.ts';
import type { Pictures } from '../pictures.ts';

export interface GroundPaths {
  ground: Path2D;
  walls: Path2D;
}

/** Gives a function that joins a chunk's polygons into paths by some key of theirs, and remembers the result. */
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

/** The chunks whose ground or walls show in the patch. */
export function picturesIn({ box, pixel }: Patch, pictures: Pictures): [string, ChunkPicture][] {
  const reach = growBox(box, 2 * pixel);
  const found: [string, ChunkPicture][] = [];
  // Unlike a loop over entries, this makes no pair for each of the many chunks that lie elsewhere.
  pictures.forEach((picture, key) => {
    if (boxesOverlap(reach, picture.box)) found.push([key, picture]);
  });
  return found;
}
