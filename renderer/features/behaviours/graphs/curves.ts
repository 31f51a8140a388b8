import { between, distance, type Point } from '../../../../core/geometry/point.ts';
import { createLabelLayout } from '../../../canvas/label-layout.ts';
import { NODE } from './layout.ts';

/** Between an arrow and its node. */
const GAP = 4;

function rimTowards(centre: Point, to: Point): Point {
  const [across, down] = [Math.abs(to.x - centre.x), Math.abs(to.y - centre.y)];
  return between(centre, to, Math.min(1, (NODE.width / 2 + GAP) / across, (NODE.height / 2 + GAP) / down));
}

const pair = ({ x, y }: Point) => `${x} ${y}`;

interface Curve {
  /** Both are SVG path data. */
  path: string;
  head: string;
  /** The point at this fraction of the curve. */
  at(share: number): Point;
}

/**
 * An arrow between two nodes, given by their top left corners. Its middle is offset to the left by `bend`.
 * An arrow from a node to itself loops above the node.
 */
export function curveBetween(from: Point, to: Point, bend: number): Curve {
  const [a, b] = [from, to].map(({ x, y }) => ({ x: x + NODE.width / 2, y: y + NODE.height / 2 }));
  const [length, mid] = [distance(a, b), between(a, b, 0.5)];
  const control = length
    ? { x: mid.x + ((b.y - a.y) / length) * 2 * bend, y: mid.y - ((b.x - a.x) / length) * 2 * bend }
    : { x: a.x, y: from.y - 40 - 2 * bend };
  const [start, end] = length
    ? [rimTowards(a, control), rimTowards(b, control)]
    : [-26, 26].map((aside) => ({ x: a.x + aside, y: from.y - GAP }));
  const base = between(end, control, 8 / (distance(end, control) || 1));
  const barb = (side: number) => pair({ x: base.x - (end.y - base.y) * side, y: base.y + (end.x - base.x) * side });
  return {
    path: `M${pair(start)}Q${pair(control)} ${pair(base)}`,
    head: `M${pair(end)}L${barb(0.5)}L${barb(-0.5)}z`,
    at: (share) => between(between(start, control, share), between(control, end, share), share),
  };
}

/** The room that a label takes, with a margin. Its width is estimated, up to the limit in graphs.css. */
const LABEL = { height: 26, letter: 6, margin: 22, widest: 132 };
const labelWidth = (text: string) => Math.min(LABEL.widest, text.length * LABEL.letter + LABEL.margin);

/** A bend for each of the arrows from one node to another, such that no label hides its neighbour. */
export function bendsApart(from: Point, to: Point, labels: readonly string[]): number[] {
  const length = distance(from, to);
  if (!length) return labels.map((_, index) => index * LABEL.height);
  const [across, down] = [Math.abs(to.x - from.x) / length, Math.abs(to.y - from.y) / length];
  let reach = 0;
  const bends = labels.map((label, index) => {
    if (index) reach += Math.min(LABEL.height / across, (labelWidth(label) + labelWidth(labels[index - 1])) / 2 / down);
    return reach;
  });
  return bends.map((bend) => bend - reach / 2);
}

/** Where along its arrow a label may lie, best first. */
const LABEL_SHARES = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2];

/** Returns a function that finds each label a position on its curve, clear of nodes and earlier labels. */
export function labelSlider(nodes: readonly Point[]): (curve: Curve, text: string) => number {
  const labelLayout = createLabelLayout();
  for (const { x, y } of nodes)
    labelLayout.reserve({ left: x, top: y, right: x + NODE.width, bottom: y + NODE.height });
  return (curve, text) => {
    // The margins are ignored, so that labels which `bendsApart` has separated stay in the middle.
    const [across, down] = [labelWidth(text) / 2 - 4, LABEL.height / 2 - 4];
    const positions = LABEL_SHARES.map(curve.at).map(({ x, y }) => ({
      left: x - across,
      top: y - down,
      right: x + across,
      bottom: y + down,
    }));
    const free = labelLayout.claim(positions);
    return LABEL_SHARES[free ? positions.indexOf(free) : 0];
  };
}
