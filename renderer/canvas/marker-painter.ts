import Konva from 'konva';
import { shallow } from 'zustand/vanilla/shallow';
import { type Box, boxAbout, boxesOverlap } from '../../core/geometry/box.ts';
import type { Point } from '../../core/geometry/point.ts';
import { sameItems } from '../../core/same-items.ts';
import type { NodePainter } from '../kernel/overlays/overlay.ts';
import type { CanvasTheme } from '../kernel/overlays/theme.ts';

export interface MarkerSource<Marker extends Point> {
  /** Flat objects in map units. A marker's node is updated only when one of its fields changes. */
  markers(): readonly Marker[];
  /** No node draws further than this from its point, in CSS pixels. */
  reach: number;
  createNode(): Konva.Shape;
  style(marker: Marker, theme: CanvasTheme): Konva.ShapeConfig;
}

/** Keeps one Konva node on each of some map points. The nodes have the same size on screen at any zoom. */
export function markerPainter<Marker extends Point>(source: MarkerSource<Marker>): NodePainter {
  const group = new Konva.Group();
  let shown: readonly Marker[] = [];
  let shownView: readonly number[] = [];

  return {
    node: group,
    refresh({ box, origin, scale, pixel, theme }) {
      const boxOf = (marker: Marker) => boxAbout(marker, source.reach * pixel);
      const markers = source.markers().filter((marker) => boxesOverlap(box, boxOf(marker)));
      const view = [origin.x, origin.y, scale, pixel];
      const isSameView = sameItems(view, shownView);
      const density = scale * pixel;
      const nodes = group.getChildren();
      const changes: Box[] = shown.slice(markers.length).map(boxOf);
      for (const node of nodes.slice(markers.length).reverse()) node.destroy();

      for (const [index, marker] of markers.entries()) {
        const before = shown.at(index);
        const isSame = shallow(marker, before);
        if (isSame && isSameView) continue;
        if (!before) group.add(source.createNode());
        const node = group.getChildren()[index];
        node.position({ x: (origin.x + marker.x * scale) / density, y: (origin.y + marker.y * scale) / density });
        if (isSame) continue;
        node.setAttrs(source.style(marker, theme));
        changes.push(boxOf(marker));
        if (before) changes.push(boxOf(before));
      }
      [shown, shownView] = [markers, view];
      return changes;
    },
  };
}
