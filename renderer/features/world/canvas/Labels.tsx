import { Label, Tag, Text } from 'react-konva';
import { type Box, boxesOverlap } from '../../../../core/geometry/box.ts';
import type { Point } from '../../../../core/geometry/point.ts';
import type { CanvasTheme } from '../../../kernel/overlays/theme.ts';
import type { WorldLayout } from '../layout/layout.ts';
import { pinnedAt } from './shapes.ts';

/** In screen pixels. `letter` is a generous guess, which saves measuring names that cannot fit. */
const TEXT = { size: 11, padding: 3, letter: 6, height: 17 };
/** A name is shortened only where this many of its letters fit. */
const LEAST_LETTERS = 9;

/** A long name loses its start, since the names of neighbours tend to differ at their ends. '' if too little fits. */
function shortened(name: string, pixels: number): string {
  const [letters, room] = [[...name], Math.floor(pixels / TEXT.letter)];
  if (letters.length <= room) return name;
  return room < LEAST_LETTERS ? '' : `…${letters.slice(1 - room).join('')}`;
}

interface NameProps {
  text: string;
  at: Point;
  zoom: number;
  theme: CanvasTheme;
  fill?: string;
  /** It stands on the point, and does not hang from it. */
  isAbove?: boolean;
}

export function Name({ text, at, zoom, theme, fill = theme.halo, isAbove }: NameProps) {
  return (
    <Label {...pinnedAt(at, zoom)} offsetY={isAbove ? TEXT.height + 1 : 0}>
      <Tag fill={fill} opacity={0.85} cornerRadius={2} />
      <Text text={text} fontSize={TEXT.size} fontFamily={theme.font} padding={TEXT.padding} fill={theme.foreground} />
    </Label>
  );
}

interface LabelsProps {
  layout: WorldLayout;
  view: Box;
  zoom: number;
  theme: CanvasTheme;
}

/** The groups' titles, and the names that fit at this zoom. Where two would overlap, the wider box keeps its own. */
export function Labels({ layout, view, zoom, theme }: LabelsProps) {
  const widthOf = ({ left, right }: Box) => right - left;
  const titles = layout.groups.map(({ title, box }) => ({
    key: `${title} ${box.left}`,
    text: title,
    box,
    isAbove: true,
  }));
  const names = [...layout.nodes].map(([id, { scene, box }]) => ({
    key: `${id}`,
    text: shortened(scene.name, widthOf(box) * zoom),
    box,
    isAbove: false,
  }));
  const taken: Box[] = [];
  return [...titles, ...names]
    .sort((a, b) => widthOf(b.box) - widthOf(a.box))
    .flatMap(({ key, text, box, isAbove }) => {
      const [width, height] = [(text.length * TEXT.letter + 2 * TEXT.padding) / zoom, TEXT.height / zoom];
      const top = box.top - (isAbove ? height : 0);
      const own = { left: box.left, top, right: box.left + width, bottom: top + height };
      if (!text || !boxesOverlap(own, view) || taken.some((other) => boxesOverlap(own, other))) return [];
      taken.push(own);
      return <Name key={key} at={{ x: box.left, y: box.top }} {...{ text, zoom, theme, isAbove }} />;
    });
}
