import { memo } from 'react';
import { Line } from 'react-konva';
import { pointOnSide, sharedEdge, touchingPairs } from '../../../../core/scene/world.ts';
import type { CanvasTheme } from '../../../kernel/overlays/theme.ts';
import { areJoined } from '../joins.ts';
import { viewPoint, type WorldLayout } from '../layout/layout.ts';
import type { OpenEdge } from '../queries/crossings.ts';
import { flatPoints, THIN_LINE } from './shapes.ts';

const DASH = [4, 4];

function lineAlong(layout: WorldLayout, { from, side, start, end }: Omit<OpenEdge, 'to'>): number[] {
  const across = layout.nodes.get(from)?.scene.bounds[side] ?? 0;
  return flatPoints([start, end].map((along) => viewPoint(layout, from, pointOnSide(side, along, across))));
}

interface EdgesProps {
  layout: WorldLayout;
  openEdges: readonly OpenEdge[];
  theme: CanvasTheme;
}

/** A shared edge is dashed until it is joined. Then it is a thin line, and thick where a body can cross. */
export const Edges = memo(({ layout, openEdges, theme }: EdgesProps) => (
  <>
    {touchingPairs([...layout.nodes.values()].map(({ scene }) => scene)).map(([scene, other]) => {
      const edge = sharedEdge(scene, other);
      const look = areJoined(scene, other) ? { stroke: theme.item } : { stroke: theme.foreground, dash: DASH };
      const points = edge ? lineAlong(layout, { ...edge, from: scene.id }) : [];
      return <Line key={`${scene.id} ${other.id}`} {...THIN_LINE} {...look} points={points} />;
    })}
    {openEdges.map((edge) => (
      <Line
        key={`${edge.from} ${edge.to} ${edge.start} ${edge.end}`}
        {...THIN_LINE}
        points={lineAlong(layout, edge)}
        stroke={theme.item}
        strokeWidth={5}
        lineCap="round"
      />
    ))}
  </>
));
