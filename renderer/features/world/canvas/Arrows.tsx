import { memo, useMemo } from 'react';
import { Arrow } from 'react-konva';
import { distance } from '../../../../core/geometry/point.ts';
import type { CanvasTheme } from '../../../kernel/overlays/theme.ts';
import type { Connection } from '../connections.ts';
import { viewPoint, type WorldLayout } from '../layout/layout.ts';
import { flatPoints, THIN_LINE } from './shapes.ts';

/** A head is about two tiles long, within these bounds in screen pixels. */
const HEAD = { tiles: 2, least: 4, most: 9, shareOfLength: 1 / 3 };
/** An arrow longer than this many of its scenes' widths crosses other scenes, and is drawn faintly. */
const FAR = 1.5;

/** One for each pair of scenes, with two heads where they lead to each other. */
function arrowsOf(layout: WorldLayout, connections: readonly Connection[]) {
  const pairs = new Set(connections.map(({ from, to }) => `${from.id} ${to.id}`));
  return connections.flatMap(({ from, to, at, landing }) => {
    const isTwoWay = pairs.has(`${to.id} ${from.id}`);
    if (isTwoWay && from.id > to.id) return [];
    const ends = [viewPoint(layout, from.id, at), viewPoint(layout, to.id, landing)];
    const length = distance(ends[0], ends[1]);
    const isFar = length > FAR * Math.max(...[from, to].map(({ bounds }) => bounds.right - bounds.left));
    return [{ ids: [from.id, to.id], points: flatPoints(ends), length, tile: from.tileWidth, isTwoWay, isFar }];
  });
}

interface ArrowsProps {
  layout: WorldLayout;
  connections: readonly Connection[];
  theme: CanvasTheme;
  zoom: number;
  /** Draws only this scene's arrows, and boldly. */
  boldFor?: number;
}

export const Arrows = memo(({ layout, connections, theme, zoom, boldFor }: ArrowsProps) => {
  const arrows = useMemo(() => arrowsOf(layout, connections), [layout, connections]);
  const isBold = boldFor !== undefined;
  return arrows.flatMap(({ ids, points, length, tile, isTwoWay, isFar }) => {
    if (isBold && !ids.includes(boldFor)) return [];
    const pixels = isBold ? HEAD.most : Math.min(HEAD.most, Math.max(HEAD.least, HEAD.tiles * tile * zoom));
    const head = Math.min(pixels / zoom, HEAD.shareOfLength * length);
    const color = isBold ? theme.selection : theme.teleport;
    return (
      <Arrow
        key={ids.join()}
        {...THIN_LINE}
        {...{ points, fill: color, stroke: color, pointerLength: head, pointerWidth: 0.8 * head }}
        pointerAtBeginning={isTwoWay}
        strokeWidth={isBold ? 2.5 : isFar ? 1 : Math.max(1, pixels / 6)}
        opacity={isBold ? 1 : isFar ? 0.3 : 0.95}
      />
    );
  });
});
