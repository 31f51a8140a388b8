import { describe, expect, test } from 'vitest';
import { area, at, border, box, door, line, link, priced } from '../bake/testing/scenes.ts';
import { AREA, newAgentType, SURFACE } from '../scene/defaults.ts';
import { level, linksTaken, navigatorIn, packOf, withBody } from './testing/play.ts';

const river = area(AREA.water, box(150, 0, 250, 300));
const [west, east] = [at(50, 150), at(350, 150)];
const [upstream, downstream] = [at(200, 20), at(200, 280)];
const boat = { surfaces: [SURFACE.water] };
const swimmer = { surfaces: [SURFACE.land, SURFACE.water] };

describe('surfaces', () => {
  test('a walker stays on land, a boat on water, and a drone crosses water, solids and doors', () => {
    const project = level(400, 300, [river, box(300, 0, 310, 300), door('gate', box(80, 0, 90, 300), { key: 'k' })]);
    expect(navigatorIn(project, 4).reachable(at(120, 150), at(280, 150))).toBe(false);
    expect(navigatorIn(project, 4, boat).findPath(upstream, downstream).length).toBe(260);
    expect(navigatorIn(project, 4, boat).findPath(upstream, west).status).toBe('off-mesh');
    expect(navigatorIn(project, 4, { surfaces: [SURFACE.air] }).findPath(west, east).length).toBe(300);
  });

  test('ground outside the surface is a wall that the whole body keeps off', () => {
    expect(navigatorIn(level(400, 300, [river]), 10, boat).raycast(upstream, at(0, 20)).x).toBeCloseTo(160, 1);
  });

  test('a surface of the user’s own holds just its area types', () => {
    const project = level(400, 300, [area(AREA.road, box(0, 0, 40, 300)), area(AREA.road, box(0, 260, 400, 300))]);
    const rails = { id: 9, name: 'rails', areas: [AREA.road], overSolids: false };
    const train = navigatorIn({ ...project, surfaces: [...project.surfaces, rails] }, 0, { surfaces: [9] });
    expect(train.findPath(at(40, 60), at(340, 260)).length).toBeCloseTo(500, 0);
  });

  test('an overpass carries walkers while boats pass below, and a plain bridge dams the river', () => {
    const bridged = (overpass) => level(400, 300, [river, area(AREA.road, box(140, 130, 260, 170), overpass)]);
    expect(navigatorIn(bridged(true), 4).findPath(west, east).length).toBe(300);
    expect(navigatorIn(bridged(true), 4, boat).findPath(upstream, downstream).length).toBe(260);
    expect(navigatorIn(bridged(false), 4, boat).reachable(upstream, downstream)).toBe(false);
  });

  test('an overpass also crosses a river that is drawn after it', () => {
    const bridge = area(AREA.road, box(140, 130, 260, 170), true);
    const walker = navigatorIn(level(400, 300, [bridge, river]), 4);
    expect(walker.findPath(west, east).length).toBe(300);
    expect(walker.areaAt(at(200, 150))).toBe('Road');
    expect(navigatorIn(level(400, 300, [bridge, river]), 4, boat).findPath(upstream, downstream).length).toBe(260);
    const muddy = level(400, 300, [bridge, area(AREA.terrain, box(190, 130, 210, 170)), river]);
    expect(navigatorIn(muddy, 4).areaAt(at(200, 150))).toBe('Terrain');
  });

  test('Not Walkable cuts an overpass if it is drawn after it, and is crossed if it is drawn before', () => {
    const bridge = area(AREA.road, box(140, 130, 260, 170), true);
    const hole = area(AREA.notWalkable, box(190, 0, 210, 300));
    const crosses = (...figures) => navigatorIn(level(400, 300, figures), 4).reachable(west, east);
    expect(crosses(bridge, hole)).toBe(false);
    expect([crosses(river, bridge, hole), crosses(bridge, hole, river)]).toEqual([false, false]);
    expect([crosses(hole, bridge), crosses(hole, bridge, river)]).toEqual([true, true]);
  });

  test('an end lies on each surface that holds it, unless it names one', () => {
    const navigator = navigatorIn(level(400, 300, [river, area(AREA.road, box(140, 130, 260, 170), true)]), 4, swimmer);
    const middle = at(200, 150);
    expect(navigator.findPath(middle, west).points[0].surface).toBe('land');
    expect(navigator.findPath(middle, upstream).points[0].surface).toBe('water');
    expect(navigator.reachable({ ...middle, surface: 'water' }, west)).toBe(false);
    expect(navigator.findPath({ ...middle, surface: 'air' }, west).status).toBe('off-mesh');
  });
});

describe('links', () => {
  const chasm = (more) => level(400, 300, [river, link('rope', [140, 150], [260, 150], more)]);

  test('a link costs its length times Jump’s cost, and its length is not walked', () => {
    const path = navigatorIn(chasm(), 4).findPath(east, west);
    expect(path.points).toEqual([east, { ...at(260, 150), link: 'rope' }, at(140, 150), west]);
    expect([path.length, path.cost]).toEqual([180, 180 + 240]);
    expect(navigatorIn(priced(chasm(), { [AREA.jump]: 5 }), 4).findPath(west, east).cost).toBe(180 + 600);
    expect(navigatorIn(chasm({ cost: 7 }), 4).findPath(west, east).cost).toBe(187);
    expect(navigatorIn(chasm(), 4).reachable(west, east, { exclude: ['Jump'] })).toBe(false);
  });

  test('a one-way link leads one way', () => {
    const navigator = navigatorIn(chasm({ oneWay: true }), 4);
    expect([navigator.reachable(west, east), navigator.reachable(east, west)]).toEqual([true, false]);
    expect(navigator.findPath(east, west).status).toBe('unreachable');
  });

  test('a required key may be held for one query, or be an ability', () => {
    const project = chasm({ requires: 'climb' });
    expect(navigatorIn(project, 4).reachable(west, east)).toBe(false);
    expect(navigatorIn(project, 4).reachable(west, east, { keys: ['climb'] })).toBe(true);
    expect(navigatorIn(project, 4, { abilities: ['climb'] }).reachable(west, east, { keys: ['other'] })).toBe(true);
  });

  test('a link is switched at run time, and a route over it knows', () => {
    const scene = packOf(withBody(chasm({ enabled: false }), 4)).scene();
    expect(scene.navigator().reachable(west, east)).toBe(false);
    scene.setLink('rope', true);
    const path = scene.navigator().findPath(west, east);
    expect(scene.navigator().isValid(path)).toBe(true);
    scene.setLink('rope', false);
    expect(scene.navigator().isValid(path)).toBe(false);
  });

  test('a link’s ends snap to the mesh of each body size', () => {
    const { points } = navigatorIn(chasm(), 16).findPath(west, east);
    expect(points.map(({ x }) => Math.round(x))).toEqual([50, 134, 266, 350]);
  });

  test.each([1, 60])(
    'with %d links cheaper than walking, the best chain is found though it starts the wrong way',
    (count) => {
      const decoys = Array.from({ length: count - 1 }, (_, i) =>
        link('decoy', [500 + i, 10], [900 + i, 10], { cost: 390 }),
      );
      const chain = [
        link('first', [20, 50], [1990, 90], { cost: 1 }),
        link('second', [1990, 60], [1530, 50], { cost: 2 }),
      ];
      const path = navigatorIn(level(2000, 100, [...decoys, ...chain]), 4).findPath(at(100, 50), at(1500, 50));
      expect([linksTaken(path), path.cost]).toEqual([['first', 'second'], 80 + 1 + 30 + 2 + 30]);
    },
  );

  test('a swimmer changes surface only by a link', () => {
    expect(navigatorIn(level(400, 300, [river]), 4, swimmer).reachable(west, upstream)).toBe(false);
    const ladder = link('ladder', [140, 20], [160, 20], { fromSurface: SURFACE.land, toSurface: SURFACE.water });
    const { points } = navigatorIn(level(400, 300, [river, ladder]), 4, swimmer).findPath(west, upstream);
    expect(points.map(({ surface }) => surface)).toEqual(['land', 'land', 'water', 'water']);
  });
});

describe('a link beside the water', () => {
  const rivers = [area(AREA.water, box(100, 0, 160, 300)), area(AREA.water, box(240, 0, 300, 300))];
  const agentTypes = [newAgentType(1, 'walker', 4), newAgentType(2, 'boat', 8, SURFACE.water)];
  const navigatorFor = (agent, figure, types = agentTypes) =>
    packOf({ ...level(400, 300, [...rivers, figure]), agentTypes: types })
      .scene()
      .navigator(agent);
  const boatCrosses = (...setup) => navigatorFor('boat', ...setup).reachable(at(130, 20), at(270, 20));
  const walkerCrosses = (...setup) => navigatorFor('walker', ...setup).reachable(west, at(200, 20));

  test('is not for a boat if an end is on land, unless it names the water', () => {
    const onLand = link('portage', [172, 150], [228, 150]);
    expect([boatCrosses(onLand), boatCrosses(onLand, agentTypes.slice(1))]).toEqual([false, false]);
    expect(boatCrosses(link('portage', [172, 150], [270, 150]))).toBe(false);
    expect(boatCrosses(link('portage', [130, 150], [270, 150]))).toBe(true);
    const named = { fromSurface: SURFACE.water, toSurface: SURFACE.water };
    expect(boatCrosses(link('portage', [172, 150], [228, 150], named))).toBe(true);
  });

  test('is for a walker if it is drawn from edge to edge, or nearly', () => {
    expect(walkerCrosses(link('leap', [100, 150], [160, 150]))).toBe(true);
    expect(walkerCrosses(link('leap', [102, 150], [157, 150]))).toBe(true);
  });

  test('may fall short of the far bank only where nobody swims or sails', () => {
    const ladder = link('ladder', [90, 150], [148, 150]);
    expect([walkerCrosses(ladder), walkerCrosses(ladder, agentTypes.slice(0, 1))]).toEqual([false, true]);
  });
});

describe('a bent link', () => {
  const bent = (...xy) => ({ ...link('rope', [0, 0], [0, 0]), ...line(...xy) });
  const rope = bent([140, 150], [170, 110], [230, 110], [230, 110], [260, 150], [260, 150]);
  const onRope = (x, y) => ({ x, y, link: 'rope' });

  test('is followed through its bends, either way, and priced by its whole length', () => {
    const navigator = navigatorIn(level(400, 300, [river, rope]), 4);
    const [there, back] = [navigator.findPath(west, east), navigator.findPath(east, west)];
    expect(there.points).toEqual([west, onRope(140, 150), onRope(170, 110), onRope(230, 110), at(260, 150), east]);
    expect(back.points).toEqual([east, onRope(260, 150), onRope(230, 110), onRope(170, 110), at(140, 150), west]);
    expect([there.length, there.cost]).toEqual([180, 180 + 2 * (50 + 60 + 50)]);
    expect([navigator.isValid(there), navigator.isValid(back)]).toEqual([true, true]);
  });

  test('makes a route invalid once a bend is moved', () => {
    const path = navigatorIn(level(400, 300, [river, rope]), 4).findPath(west, east);
    const moved = bent([140, 150], [170, 190], [230, 110], [260, 150]);
    expect(navigatorIn(level(400, 300, [river, moved]), 4).isValid(path)).toBe(false);
  });
});

describe('links generated along a shore', () => {
  const shore = (spacing, more) =>
    level(400, 300, [river, border('shore', box(0, 0, 400, 300), AREA.walkable, AREA.water, spacing, more)]);

  test('stand at the chosen spacing on both banks', () => {
    const navigator = navigatorIn(shore(100), 4, swimmer);
    const crossedAt = (y) =>
      navigator.findPath(at(50, y), at(350, y)).points.flatMap((p) => (p.link ? [Math.round(p.y)] : []));
    expect([20, 160, 290].map(crossedAt)).toEqual([
      [50, 50],
      [150, 150],
      [250, 250],
    ]);
  });

  test('are of no use to a body with one surface', () => {
    expect(navigatorIn(shore(20), 4).reachable(west, east)).toBe(false);
  });

  test('share the border’s direction and switch', () => {
    const scene = packOf(withBody(shore(50, { oneWay: true }), 4, swimmer)).scene();
    expect([scene.navigator().reachable(west, upstream), scene.navigator().reachable(upstream, west)]).toEqual([
      true,
      false,
    ]);
    scene.setLink('shore', false);
    expect(scene.navigator().reachable(west, upstream)).toBe(false);
  });
});
