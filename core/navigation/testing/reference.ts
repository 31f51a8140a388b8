// A slow router that knows only the scene's shapes: no mesh, no inflation, no sweeps.
import { areaReader, clearanceOf, outlinesOf, solidsOf } from '../../bake/testing/ground-truth.ts';
import { sidesOf } from '../../geometry/outline.ts';
import { between, distance, nearestOnSegment, turn } from '../../geometry/point.ts';

const toSegment = (point, a, b) => distance(point, nearestOnSegment(point, a, b));
const crossingFraction = (a, b, [c, d]) => turn(c, d, a) / (turn(c, d, a) - turn(c, d, b));

/** Returns clearance(a, b): the least distance from the leg to a solid or the scene's edge. */
export function clearanceMeter(scene) {
  const solids = solidsOf(scene);
  const sides = solids.flatMap((solid) => [...sidesOf(solid)].map(([c, d]) => ({ c, d, radius: solid.radius })));
  const atEnds = new WeakMap();
  const atEnd = (end) => atEnds.get(end) ?? atEnds.set(end, clearanceOf(scene, solids, end)).get(end);
  return (a, b, enough = -Infinity) => {
    let least = Math.min(atEnd(a), atEnd(b));
    for (const { c, d, radius } of sides) {
      if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) return -1;
      least = Math.min(least, toSegment(c, a, b) - radius, toSegment(d, a, b) - radius);
      if (least < enough) break;
    }
    return least;
  };
}

/** Returns price(a, b). A leg along a border pays for the cheaper side. */
export function costMeter({ scenes: [scene], surfaces, areaTypes }) {
  const areaAt = areaReader(scene, surfaces[0]);
  const rateAt = (point) => areaTypes.find(({ id }) => id === areaAt(point)).cost;
  const borders = outlinesOf(scene, 'area').flatMap((outline) => [...sidesOf(outline)]);
  return (a, b) => {
    const length = distance(a, b);
    if (!length || !borders.length) return length;
    const cuts = [
      0,
      1,
      ...borders.map((side) => crossingFraction(a, b, side)).filter((fraction) => fraction > 0 && fraction < 1),
    ];
    const aside = { x: (0.02 * (b.y - a.y)) / length, y: (0.02 * (a.x - b.x)) / length };
    return cuts
      .sort((s, t) => s - t)
      .slice(1)
      .reduce((sum, fraction, i) => {
        const { x, y } = between(a, b, (cuts[i] + fraction) / 2);
        const rates = [1, -1].map((sign) => rateAt({ x: x + sign * aside.x, y: y + sign * aside.y }));
        return sum + (fraction - cuts[i]) * length * Math.min(...rates);
      }, 0);
  };
}

/** Returns best(from, to): the cost of some route that a disc of that radius can walk, close to the least, or Infinity. */
export function referenceRouter(project, radius, spacing = 6) {
  const [scene] = project.scenes;
  const [clearance, price] = [clearanceMeter(scene), costMeter(project)];
  const fits = (a, b) => clearance(a, b, radius - 1e-6) >= radius - 1e-6;
  const spokes = 12;
  const rings = solidsOf(scene).flatMap((solid) =>
    solid.points.flatMap(({ x, y }) =>
      Array.from({ length: spokes }, (_, i) => {
        const [reach, angle] = [(radius + solid.radius) / Math.cos(Math.PI / spokes), ((2 * i + 1) * Math.PI) / spokes];
        return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
      }),
    ),
  );
  const posts = outlinesOf(scene, 'area')
    .flatMap((outline) => [...sidesOf(outline)])
    .flatMap(([a, b]) =>
      Array.from({ length: Math.ceil(distance(a, b) / spacing) }, (_, i) =>
        between(a, b, (spacing * i) / distance(a, b)),
      ),
    );
  const places = [...rings, ...posts].filter((place) => fits(place, place));
  const legs = new Map(places.map((place) => [place, new Map()]));
  const leg = (a, b) => {
    const cost = legs.get(a)?.get(b) ?? (fits(a, b) ? price(a, b) : Infinity);
    legs.get(a)?.set(b, cost);
    return cost;
  };
  const minRate = Math.min(...project.areaTypes.map(({ cost }) => cost));

  return (from, to) => {
    const waiting = new Map([...places, to].map((place) => [place, leg(from, place)]));
    for (;;) {
      const hope = ([place, cost]) => cost + minRate * distance(place, to);
      const [nearest, cost] = [...waiting].reduce((best, entry) => (hope(entry) < hope(best) ? entry : best));
      if (nearest === to || cost === Infinity) return cost;
      waiting.delete(nearest);
      for (const [place, known] of waiting) {
        if (cost + minRate * distance(nearest, place) < known)
          waiting.set(place, Math.min(known, cost + leg(nearest, place)));
      }
    }
  };
}
