import { memo } from 'react';
import { Rect } from 'react-konva';
import type { CanvasTheme } from '../../../kernel/overlays/theme.ts';
import type { DeadEnds } from '../connections.ts';
import type { WorldLayout } from '../layout/layout.ts';
import { rectOf, THIN_LINE } from './shapes.ts';

const DASH = [5, 4];

/** They differ in line as well as in colour, and a scene may have both. */
export const Marks = memo(
  ({ layout, deadEnds, theme }: { layout: WorldLayout; deadEnds: DeadEnds; theme: CanvasTheme }) =>
    [...layout.nodes].flatMap(([id, { box }]) => {
      const outline = { ...rectOf(box), ...THIN_LINE, strokeWidth: 2 };
      return [
        deadEnds.unreached.has(id) && <Rect key={`in ${id}`} {...outline} stroke={theme.danger} />,
        deadEnds.exitless.has(id) && <Rect key={`out ${id}`} {...outline} stroke={theme.door} dash={DASH} />,
      ].filter(Boolean);
    }),
);
