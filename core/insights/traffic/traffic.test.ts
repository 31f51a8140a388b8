import { expect, test } from 'vitest';
import { at, line, room } from '../../bake/testing/scenes.ts';
import { behaviour, npc, placed, projectWith } from '../../simulation/testing/play.ts';
import { complete } from '../../sliced.ts';
import { peaksOf } from './heat-map.ts';
import { simulateTraffic, TrafficRecorder } from './traffic.ts';

const valueAt = (map, layer, x, y) => map[layer][Math.floor(y / map.pixel) * map.width + Math.floor(x / map.pixel)];
// Its heat map has pixels 2 units wide, so odd coordinates are in their middles.
const yard = room(300, 120, [], { tile: 12 });
const seen = (x, y, more = {}) => ({ id: 1, scene: 'Room', position: at(x, y), radius: 8, carrier: null, ...more });

test.each([1, 5, 25])('a walk counts as one pass when it is seen every %d units', (stride) => {
  const recorder = new TrafficRecorder();
  for (let x = 0; x <= 300; x += stride) recorder.record([yard], [seen(x, 61)], stride / 60);
  const map = recorder.traffic.maps.get(1);
  expect(valueAt(map, 'walked', 151, 61)).toBeCloseTo(1, 1);
  expect(valueAt(map, 'walked', 151, 71)).toBe(0);
  expect(Math.max(...map.waited)).toBe(0);
});

test('a teleport leaves no trail, and a rider no heat of its own', () => {
  const recorder = new TrafficRecorder();
  for (const x of [21, 21, 281, 281]) recorder.record([yard], [seen(x, 61), seen(x, 61, { id: 2, carrier: 1 })], 1);
  const map = recorder.traffic.maps.get(1);
  expect(Math.max(...map.walked)).toBe(0);
  expect(peaksOf(map, map.waited, 5, 24)).toEqual([21, 281].map((x) => ({ x, y: 61, value: 1 })));
});

test('a simulated guard heats its beat by its laps, and its post by its pauses, and nothing behind a wall', () => {
  const marks = [placed('post', 271, 61, { kind: 'none' }), placed('gate', 31, 61, { kind: 'none' })];
  const round = [
    { name: 'goTo', arguments: { target: 'object:post' } },
    { name: 'wait', arguments: { seconds: 12 } },
    { name: 'goTo', arguments: { target: 'object:gate' } },
  ];
  const scene = room(300, 120, [...marks, line([0, 66], [300, 66]), npc('guard', 31, 61, { behaviour: 'beat' })], {
    tile: 12,
  });
  const project = projectWith([scene], { behaviours: [behaviour('beat', { round: Array(6).fill(round).flat() })] });
  const recorder = new TrafficRecorder();
  // A lap is 8 seconds of walking and 12 of waiting.
  complete(simulateTraffic(project, 100, recorder));
  const map = recorder.traffic.maps.get(1);
  expect(recorder.traffic.seconds).toBeCloseTo(100);
  expect(valueAt(map, 'walked', 151, 61)).toBeCloseTo(10, 0);
  expect(valueAt(map, 'walked', 151, 67)).toBe(0);
  expect(peaksOf(map, map.waited, 1, 24)).toEqual([{ x: 271, y: 61, value: expect.closeTo(60, -0.7) }]);
});
