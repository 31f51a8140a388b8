import { Circle, Line } from 'react-konva';
import type { Journey } from '../../../../core/runtime/types.ts';
import type { CanvasTheme } from '../../../kernel/overlays/theme.ts';
import { viewPoint, type WorldLayout } from '../layout/layout.ts';
import type { JourneyEnd } from '../queries/journey.ts';
import { flatPoints, pinnedAt, THIN_LINE } from './shapes.ts';

const DASH = [3, 5];

interface JourneyLineProps {
  layout: WorldLayout;
  ends: readonly JourneyEnd[];
  journey: Journey | null;
  zoom: number;
  theme: CanvasTheme;
}

/** Walks are solid, and the jump through a teleport is dotted. */
export function JourneyLine({ layout, ends, journey, zoom, theme }: JourneyLineProps) {
  const ids = new Map([...layout.nodes].map(([id, { scene }]) => [scene.name, id]));
  const legs = journey?.legs ?? [];
  const walks = legs.map(({ scene, path }) =>
    path.points.map((point) => viewPoint(layout, ids.get(scene) ?? -1, point)),
  );
  const pieces = walks.flatMap((walk, index) => [
    { points: flatPoints(walk) },
    {
      points: flatPoints([...walk.slice(-1), ...(walks[index + 1]?.slice(0, 1) ?? [])]),
      dash: legs[index].edge ? undefined : DASH,
    },
  ]);
  const strokes = [
    { stroke: theme.halo, strokeWidth: 6 },
    { stroke: theme.route, strokeWidth: 3 },
  ];
  return (
    <>
      {strokes.flatMap((stroke) =>
        pieces.map((piece) => (
          <Line key={`${stroke.stroke} ${piece.points}`} {...THIN_LINE} {...stroke} {...piece} lineJoin="round" />
        )),
      )}
      {ends.map((end) => (
        <Circle
          key={end === ends[0] ? 'start' : 'goal'}
          {...pinnedAt(viewPoint(layout, end.sceneId, end), zoom)}
          {...{ radius: 6, strokeWidth: 2, stroke: theme.halo }}
          fill={end === ends[0] ? theme.foreground : theme.route}
        />
      ))}
    </>
  );
}
