import { expect, test } from 'vitest';
import { area, at, box, messyRows, priced, seeded } from '../../bake/testing/scenes.ts';
import { LiveScene } from '../../runtime/live-scene.ts';
import { AREA } from '../../scene/defaults.ts';
import { level, withBody } from '../testing/play.ts';
import { graphOf } from './visibility-graph.ts';

test('dropping the edges of forgotten sweeps shortens the list, and changes no route', () => {
  const between = seeded(3);
  const rows = messyRows(between, 80, 80, '.......#');
  const figures = [area(AREA.road, box(100, 100, 1100, 300, 30))];
  const project = withBody(priced(level(1280, 1280, figures, { rows }), { [AREA.road]: 0.5 }), 4);
  const scene = new LiveScene(project, project.scenes[0]);
  const anywhere = () => at(between(0, 1280), between(0, 1280));
  const trips = Array.from({ length: 20 }, () => [anywhere(), anywhere()]);
  const routes = () => trips.map(([from, to]) => scene.navigator().findPath(from, to));
  routes();
  scene.addObstacle({ x: 200, y: 200, radius: 10 });
  const before = routes();
  const graph = graphOf(scene.navigator().space());
  const liveEdges = graph.edges.size - graph.sweeps.deadEdges;
  expect(graph.sweeps.deadEdges).toBeGreaterThan(1000);
  graph.edges = graph.sweeps.compact(graph.edges);
  expect([routes(), graph.edges.size]).toEqual([before, liveEdges]);
});
