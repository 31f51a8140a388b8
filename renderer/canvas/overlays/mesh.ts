import { Waypoints } from 'lucide-react';
import type { ChunkPicture } from '../../../core/bake/mesh-data.ts';
import { boxesOverlap, growBox } from '../../../core/geometry/box.ts';
import type { AreaType } from '../../../core/scene/project.ts';
import { currentProject } from '../../document/current.ts';
import type { Editor } from '../../editor/editor.ts';
import type { Patch } from '../frame.ts';
import type { Overlay } from '../overlay.ts';
import { PictureCache } from '../picture-cache.ts';

/** With more map units than this in a pixel, the edges between polygons would hide the map. */
const MOST_DETAILED_PIXEL = 3;

interface AreaPaths {
  ground: Path2D;
  walls: Path2D;
}

/** A chunk's polygons and walls, by area type id. Those under a door are under 0. */
const chunkPaths = new WeakMap<ChunkPicture, Map<number, AreaPaths>>();

function pathsOf(picture: ChunkPicture): Map<number, AreaPaths> {
  const known = chunkPaths.get(picture);
  if (known) return known;
  const { points, walls, polygonStart, polygonArea, polygonHasDoor } = picture;
  const byArea = new Map<number, AreaPaths>();
  for (let polygon = 0; polygon < polygonArea.length; polygon++) {
    const area = polygonHasDoor[polygon] ? 0 : polygonArea[polygon];
    const paths = byArea.get(area) ?? { ground: new Path2D(), walls: new Path2D() };
    byArea.set(area, paths);
    let previous = polygonStart[polygon + 1] - 1;
    paths.ground.moveTo(points[2 * previous], points[2 * previous + 1]);
    for (let corner = polygonStart[polygon]; corner < polygonStart[polygon + 1]; previous = corner++) {
      paths.ground.lineTo(points[2 * corner], points[2 * corner + 1]);
      if (!walls[previous]) continue;
      paths.walls.moveTo(points[2 * previous], points[2 * previous + 1]);
      paths.walls.lineTo(points[2 * corner], points[2 * corner + 1]);
    }
  }
  chunkPaths.set(picture, byArea);
  return byArea;
}

function paintChunk({ context, pixel, theme }: Patch, picture: ChunkPicture, areaTypes: AreaType[]): void {
  const detailed = pixel <= MOST_DETAILED_PIXEL;
  for (const [area, { ground, walls }] of pathsOf(picture)) {
    const color = areaTypes.find(({ id }) => id === area)?.color ?? theme.door;
    context.fillStyle = color;
    context.globalAlpha = detailed ? 0.17 : 0.26;
    context.fill(ground);
    if (detailed) {
      // An area's colour alone is lost on art of the same brightness.
      context.strokeStyle = theme.halo;
      context.lineWidth = pixel * 0.75;
      context.stroke(ground);
      context.globalAlpha = 0.4;
      context.lineWidth = pixel * 3;
      context.stroke(walls);
    }
    context.strokeStyle = color;
    context.globalAlpha = detailed ? 0.95 : 0.7;
    context.lineWidth = pixel * (detailed ? 1.25 : 0.75);
    context.stroke(walls);
  }
}

const meshOf = (editor: Editor) => ({
  pictures: editor.navigation.getState().pictures,
  areaTypes: currentProject(editor).areaTypes,
});

export const meshOverlay: Overlay = {
  id: 'mesh',
  plane: 'data',
  toggle: { label: 'Navmesh', keys: 'M', icon: Waypoints, shown: true },
  inputs: (editor) => Object.values(meshOf(editor)),
  painter(editor) {
    let mesh = meshOf(editor);
    const cache = new PictureCache({
      paint(patch) {
        const reach = growBox(patch.box, 2 * patch.pixel);
        patch.context.lineJoin = 'bevel';
        for (const picture of mesh.pictures.values()) {
          if (boxesOverlap(reach, picture.box)) paintChunk(patch, picture, mesh.areaTypes);
        }
      },
    });
    return (frame) => {
      const before = mesh;
      mesh = meshOf(editor);
      if (mesh.areaTypes !== before.areaTypes) cache.invalidateAll();
      if (!mesh.pictures.size) {
        cache.clear();
        return;
      }
      if (mesh.pictures !== before.pictures) {
        const onlyIn = (one: typeof mesh, other: typeof mesh) =>
          [...one.pictures].flatMap(([key, picture]) => (other.pictures.get(key) === picture ? [] : picture.box));
        cache.invalidate([...onlyIn(before, mesh), ...onlyIn(mesh, before)]);
      }
      cache.draw(frame);
    };
  },
};
