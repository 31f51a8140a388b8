import { Palette } from 'lucide-react';
import type { ChunkPicture } from '../../../../core/bake/mesh-data.ts';
import type { AreaType } from '../../../../core/scene/project.ts';
import { PictureCache } from '../../../canvas/picture-cache.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import { currentProject, currentScene } from '../../../kernel/view/current.ts';
import { navigationOf } from '../navigation.ts';
import { changedBoxes } from './changed-boxes.ts';
import { chunkPathsBy, picturesIn } from './chunk-paths.ts';
import type { MeshViewEntry } from './mesh-view.ts';

/** With more map units than this in a pixel, the edges between polygons would hide the map. */
const MAX_DETAILED_PIXEL = 3;
/** Used in place of an area type id for a polygon under a door. */
const DOOR = 0;

const keyOf = ({ polygonHasDoor, polygonArea }: ChunkPicture, polygon: number) =>
  polygonHasDoor[polygon] ? DOOR : polygonArea[polygon];
const pathsOf = chunkPathsBy(keyOf);

function paintChunk({ context, pixel, theme }: DrawContext, picture: ChunkPicture, areaTypes: AreaType[]): void {
  const detailed = pixel <= MAX_DETAILED_PIXEL;
  for (const [area, { ground, walls }] of pathsOf(picture)) {
    const color = areaTypes.find(({ id }) => id === area)?.color ?? theme.door;
    context.fillStyle = color;
    context.globalAlpha = detailed ? 0.17 : 0.26;
    context.fill(ground);
    if (detailed) {
      // Without a dark edge, an area's colour is invisible on art of the same brightness.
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

const keysByPicture = new WeakMap<ChunkPicture, number[]>();

function keysIn(picture: ChunkPicture): number[] {
  const keys = keysByPicture.get(picture) ?? [...new Set(picture.polygonArea.map((_, at) => keyOf(picture, at)))];
  keysByPicture.set(picture, keys);
  return keys;
}

const areasByChunk = new WeakMap<Uint32Array, number[]>();

function paintedIn(chunk: Uint32Array): number[] {
  const areas = areasByChunk.get(chunk) ?? [...new Set(chunk)].filter(Boolean);
  areasByChunk.set(chunk, areas);
  return areas;
}

const meshOf = (editor: Editor) => ({
  pictures: navigationOf(editor).getState().pictures,
  areaTypes: currentProject(editor).areaTypes,
});

export const areasView: MeshViewEntry = {
  title: 'Areas',
  icon: Palette,
  inputs: (editor) => Object.values(meshOf(editor)),
  painter(editor) {
    let mesh = meshOf(editor);
    return new PictureCache({
      follow(cache) {
        const before = mesh;
        mesh = meshOf(editor);
        if (mesh.areaTypes !== before.areaTypes) cache.invalidateAll();
        cache.invalidate(changedBoxes(before.pictures, mesh.pictures));
        return mesh.pictures.size > 0;
      },
      paint(drawing) {
        drawing.context.lineJoin = 'bevel';
        for (const [, picture] of picturesIn(drawing, mesh.pictures)) paintChunk(drawing, picture, mesh.areaTypes);
      },
    });
  },
  legend(editor) {
    const { pictures, areaTypes } = meshOf(editor);
    // Painted water is on the map too, though not in a walker's mesh.
    const shown = new Set(Object.values(currentScene(editor).paintedAreas).flatMap(paintedIn));
    for (const picture of pictures.values()) for (const key of keysIn(picture)) shown.add(key);
    return [...areaTypes, { id: DOOR, name: 'Door', color: 'var(--map-door)' }]
      .filter(({ id }) => shown.has(id))
      .map(({ name, color }) => ({ label: name, color }));
  },
};
