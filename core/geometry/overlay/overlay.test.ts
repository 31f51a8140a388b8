import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxCorners } from '../box.ts';
import { sidesOf, signedArea, windingAround } from '../outline.ts';
import { distance, nearestOnSegment, turn } from '../point.ts';
import { DISCARD, overlay } from './overlay.ts';
import { WINDOW_LIMIT } from './snap-round.ts';

const WINDOW = { left: 0, top: 0, right: 100, bottom: 100 };
/** A patch's kind has one bit for each label that covers it. */
const [NEITHER, A, B, BOTH] = [0, 1, 2, 3];
const asBits = (labels) => labels.reduce((bits, label) => bits | (1 << label), 0);

const sum = (values) => values.reduce((total, value) => total + value, 0);
const pointsOf = (ring) => ring.flatMap((x, i) => (i % 2 ? [] : [{ x, y: ring[i + 1] }]));
const ringOf = (points) => points.flatMap(({ x, y }) => [x, y]);
const sidesOfRing = (points) => [...sidesOf({ points, closed: true, radius: 0 })];
const rectangle = (left, top, right, bottom) => ringOf(boxCorners({ left, top, right, bottom }));
const reversed = (ring) => ringOf(pointsOf(ring).reverse());
const a = (ring) => ({ ring, label: 0 });
const b = (ring) => ({ ring, label: 1 });

/** The patches, with their rings as points in the coordinates of the input. */
function cut(rings, window = WINDOW, kindOf = asBits) {
  const { xs, ys, patches } = overlay(rings, window, kindOf);
  const pointOf = (vertex) => ({ x: window.left + xs[vertex], y: window.top + ys[vertex] });
  return patches.map(({ kind, rings }) => ({ kind, rings: rings.map((ring) => ring.map(pointOf)) }));
}

/** By kind: the area of each of its patches, smallest first. */
function areasOf(patches) {
  const areas = {};
  for (const { kind, rings } of patches) {
    areas[kind] = [...(areas[kind] ?? []), sum(rings.map(signedArea))].sort((one, other) => one - other);
  }
  return areas;
}

const cornersOf = (patches, wanted) =>
  patches.flatMap(({ kind, rings }) => (kind === wanted ? rings.flat().map(({ x, y }) => `${x},${y}`) : [])).sort();

/** Every way in which the patches fail to tile the window, side to side. */
function* tilingFaults(patches, { left, top, right, bottom }) {
  const sides = patches.flatMap(({ kind, rings }) => rings.flatMap(sidesOfRing).map(([p, q]) => ({ kind, p, q })));
  const name = (p, q) => `${p.x},${p.y} to ${q.x},${q.y}`;
  const kindBySide = new Map(sides.map(({ kind, p, q }) => [name(p, q), kind]));
  if (kindBySide.size < sides.length) yield 'a side is used twice';
  for (const { rings } of patches) {
    if (rings.some((ring, i) => Math.sign(signedArea(ring)) !== (i ? -1 : 1))) yield 'a ring runs the wrong way';
  }
  const straddles = (p, q, r, s) => Math.sign(turn(p, q, r)) * Math.sign(turn(p, q, s)) < 0;
  const isBetween = (p, q, r) => !turn(p, q, r) && (p.x - r.x) * (q.x - r.x) + (p.y - r.y) * (q.y - r.y) < 0;
  for (const { kind, p, q } of sides) {
    const isOnFrame = (p.x === q.x && [left, right].includes(p.x)) || (p.y === q.y && [top, bottom].includes(p.y));
    const across = kindBySide.get(name(q, p));
    if (isOnFrame !== (across === undefined) || across === kind) yield `${name(p, q)} has the wrong neighbour`;
    for (const other of sides) {
      if (isBetween(p, q, other.p)) yield `${name(p, q)} runs through a vertex`;
      if (straddles(p, q, other.p, other.q) && straddles(other.p, other.q, p, q)) yield `${name(p, q)} crosses a side`;
    }
  }
}

const quarterTurn = ({ x, y }) => ({ x: 100 - y, y: x });

/** Each case is a name, the rings, and the areas of the patches by kind. */
const CASES = [
  ['no rings leave the window whole', [], { [NEITHER]: [10_000] }],
  [
    'two overlapping squares share a third',
    [a(rectangle(10, 10, 50, 50)), b(rectangle(30, 30, 70, 70))],
    { [NEITHER]: [7200], [A]: [1200], [B]: [1200], [BOTH]: [400] },
  ],
  [
    'a diamond cuts the corners off a square',
    [a(rectangle(20, 20, 80, 80)), b([50, 10, 90, 50, 50, 90, 10, 50])],
    { [NEITHER]: [6000], [A]: [200, 200, 200, 200], [B]: [100, 100, 100, 100], [BOTH]: [2800] },
  ],
  [
    'rings of one label merge',
    [a(rectangle(10, 10, 50, 50)), a(rectangle(30, 30, 70, 70))],
    { [NEITHER]: [7200], [A]: [2800] },
  ],
  [
    'a reversed ring makes a hole, which can hold an island',
    [a(rectangle(10, 10, 90, 90)), a(reversed(rectangle(20, 20, 80, 80))), a(rectangle(40, 40, 60, 60))],
    { [NEITHER]: [3200, 3600], [A]: [400, 2800] },
  ],
  [
    'a hole belongs to the patch around it, and not to one nearby',
    [a(rectangle(10, 10, 90, 30)), a(rectangle(10, 40, 90, 90)), b(rectangle(40, 50, 60, 60))],
    { [NEITHER]: [4400], [A]: [1600, 3800], [BOTH]: [200] },
  ],
  [
    'a hole lies in a wedge whose two sides start at one vertex',
    [a([10, 50, 90, 10, 90, 90]), b(rectangle(60, 45, 70, 55)), b(rectangle(20, 80, 30, 90))],
    { [NEITHER]: [6700], [A]: [3100], [B]: [100], [BOTH]: [100] },
  ],
  [
    'both halves of a bow tie are covered',
    [a([20, 20, 80, 80, 80, 20, 20, 80])],
    { [NEITHER]: [8200], [A]: [900, 900] },
  ],
  [
    'identical rings of two labels give one patch',
    [a(rectangle(10, 10, 50, 50)), b(rectangle(10, 10, 50, 50))],
    { [NEITHER]: [8400], [BOTH]: [1600] },
  ],
  [
    'a ring and its reverse cancel',
    [a(rectangle(10, 10, 50, 50)), a(reversed(rectangle(10, 10, 50, 50)))],
    { [NEITHER]: [10_000] },
  ],
  [
    'squares that share part of a side meet side to side',
    [a(rectangle(10, 10, 50, 50)), b(rectangle(50, 30, 90, 70))],
    { [NEITHER]: [6800], [A]: [1600], [B]: [1600] },
  ],
  [
    'squares that touch at a corner stay two patches',
    [a(rectangle(10, 10, 50, 50)), a(rectangle(50, 50, 90, 90))],
    { [NEITHER]: [6800], [A]: [1600, 1600] },
  ],
  [
    'a hole may touch its outline',
    [a(rectangle(10, 10, 90, 90)), b([10, 50, 50, 30, 50, 70])],
    { [NEITHER]: [3600], [A]: [5600], [BOTH]: [800] },
  ],
  [
    'rings with no area cover nothing',
    [a([]), a([30, 30]), a([10, 10, 90, 70]), b([10, 50, 50, 50, 90, 50])],
    { [NEITHER]: [10_000] },
  ],
  [
    'repeated points and a spike change nothing',
    [a([10, 10, 10, 10, 50, 10, 50, 30, 90, 30, 50, 30, 50, 50, 10, 50, 10, 10])],
    { [NEITHER]: [8400], [A]: [1600] },
  ],
  ['a ring on the frame covers the window', [a(rectangle(0, 0, 100, 100))], { [A]: [10_000] }],
  ['a ring around the window covers it', [a([50, -200, 300, 50, 50, 300, -200, 50])], { [A]: [10_000] }],
  [
    'rings that only touch the window from outside cover nothing',
    [a(rectangle(-50, -50, 0, 0)), a(rectangle(0, -50, 100, 0)), b([-50, 50, 50, -50, -50, -50])],
    { [NEITHER]: [10_000] },
  ],
  ['a ring across a corner is clipped', [a([-20, -20, 80, -20, -20, 80])], { [NEITHER]: [8200], [A]: [1800] }],
  ['a band splits the window', [a(rectangle(-1e9, 20, 1e9, 50))], { [NEITHER]: [2000, 5000], [A]: [3000] }],
];

test.each(CASES)('%s, at each rotation and in both directions', (_, rings, areas) => {
  let turned = rings;
  for (let quarter = 0; quarter < 4; quarter++) {
    for (const each of [turned, turned.map(({ ring, label }) => ({ ring: reversed(ring), label }))]) {
      const patches = cut(each);
      expect(areasOf(patches)).toEqual(areas);
      expect([...tilingFaults(patches, WINDOW)]).toEqual([]);
    }
    turned = turned.map(({ ring, label }) => ({ ring: ringOf(pointsOf(ring).map(quarterTurn)), label }));
  }
});

test('discarded faces become holes, and faces of one kind lose the vertices between them', () => {
  const rings = [a(rectangle(-10, 20, 110, 80)), b(rectangle(40, 40, 60, 60))];
  const patches = cut(rings, WINDOW, (labels) => (labels.includes(1) ? DISCARD : 7));
  expect(patches.map(({ rings }) => rings.map(signedArea))).toEqual([[10_000, -400]]);
  expect(cornersOf(patches, 7)).toEqual(['0,0', '0,100', '100,0', '100,100', '40,40', '40,60', '60,40', '60,60']);
});

describe('rounding', () => {
  test('an intersection goes to the nearest whole point, and a half goes up', () => {
    // The slope from 10,10 to 50,20 meets x = 21 at y = 12.75, and x = 40 at y = 17.5.
    const patches = cut([a([10, 10, 50, 20, 10, 20]), b(rectangle(21, 5, 40, 30))]);
    expect(cornersOf(patches, BOTH)).toEqual(['21,13', '21,20', '40,18', '40,20']);
  });

  test('a side bends through a vertex that it passes within half a unit, and not through one further off', () => {
    // The side from 0,10 to 100,20 passes x = 53 at y = 15.3, and x = 57 at y = 15.7.
    const cornersWithTipAt = (x) => cornersOf(cut([a([0, 10, 100, 20, 0, 90]), b([x, 15, 50, 2, 60, 2])]), A);
    expect(cornersWithTipAt(53)).toEqual(['0,10', '0,90', '100,20', '53,15']);
    expect(cornersWithTipAt(57)).toEqual(['0,10', '0,90', '100,20']);
  });

  test('windows side by side agree where a ring crosses the side that they share', () => {
    // The sides of the triangle meet x = 100 at y = 26.67 and y = 63.33.
    const rings = [a([50, 10, 200, 60, 50, 65])];
    for (const window of [WINDOW, { ...WINDOW, left: 100, right: 200 }]) {
      const shared = cornersOf(cut(rings, window), A).filter((corner) => corner.startsWith('100,'));
      expect(shared).toEqual(['100,27', '100,63']);
    }
  });
});

// Few grid lines make sides overlap and corners touch. A small unit makes rounding matter.
describe.each([
  { name: 'a coarse grid', lines: 6, unit: 1000 },
  { name: 'a tiny window', lines: 16, unit: 1 },
  { name: 'the largest window', lines: WINDOW_LIMIT - 1, unit: 1 },
])('random rings in $name', ({ lines, unit }) => {
  const size = lines * unit;
  const window = { left: -3 * unit, top: 2 * unit, right: size - 3 * unit, bottom: size + 2 * unit };
  const offset = fc.noBias(fc.integer({ min: -Math.ceil(lines / 4), max: Math.ceil(1.25 * lines) }));
  const point = fc.tuple(offset, offset).map(([x, y]) => [window.left + x * unit, window.top + y * unit]);
  const ring = fc.array(point, { minLength: 3, maxLength: 6 }).map((points) => points.flat());
  const anyRings = fc.array(fc.record({ ring, label: fc.nat(2) }), { minLength: 1, maxLength: 4 });
  const check = (body) => fc.assert(fc.property(anyRings, body), { seed: 1, numRuns: Number(process.env.RUNS ?? 100) });

  test('give patches that tile the window, whatever the order of the rings', () => {
    check((rings) => {
      const patches = cut(rings, window);
      expect([...tilingFaults(patches, window)]).toEqual([]);
      expect(sum(Object.values(areasOf(patches)).flat()) / size ** 2).toBeCloseTo(1, 12);
      expect(cut(rings.toReversed(), window)).toEqual(patches);
    });
  });

  test('give each point the labels that wind around it', () => {
    // Clipping and snapping each move a side by less than one unit.
    const DRIFT = 2;
    const samples = Array.from({ length: 64 }, (_, i) => ({
      x: window.left + (((i % 8) + 0.37) * size) / 8,
      y: window.top + ((Math.floor(i / 8) + 0.61) * size) / 8,
    }));
    let checked = 0;
    check((rings) => {
      const patches = cut(rings, window);
      const sides = rings.flatMap(({ ring }) => sidesOfRing(pointsOf(ring)));
      for (const sample of samples) {
        if (sides.some(([p, q]) => distance(sample, nearestOnSegment(sample, p, q)) < DRIFT)) continue;
        const winding = (loops) => sum(loops.map((points) => windingAround(points, sample)));
        const ringsWith = (wanted) => rings.filter(({ label }) => label === wanted).map(({ ring }) => pointsOf(ring));
        const labels = [0, 1, 2].filter((label) => winding(ringsWith(label)) !== 0);
        expect(patches.filter((patch) => winding(patch.rings)).map(({ kind }) => kind)).toEqual([asBits(labels)]);
        checked++;
      }
    });
    expect(checked).toBeGreaterThan(1000);
  });
});
