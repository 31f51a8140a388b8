import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { at, box, door } from '../bake/testing/scenes.ts';
import { level, packOf } from '../navigation/testing/play.ts';
import { gap, watch } from '../simulation/testing/play.ts';

const [WEST, EAST] = [at(40, 100), at(360, 100)];
const gated = () =>
  packOf(level(400, 200, [box(190, 0, 210, 80), box(190, 120, 210, 200), door('gate', box(190, 80, 210, 120))]));

async function isCollected(reference) {
  setFlagsFromString('--expose-gc');
  // A weak reference keeps its target until the turn ends, and the compiler keeps what it is optimising code for.
  for (let round = 0; round < 50 && reference.deref(); round++) {
    await sleep(10);
    runInNewContext('gc')();
  }
  return reference.deref() === undefined;
}

test('a pack holds a scene until it is unloaded, and then nothing of it', async () => {
  const pack = gated();
  const [name] = pack.sceneNames;
  pack.scene().navigator().findPath(WEST, EAST);
  pack.findJourney(pack.agentTypes[0].name, { scene: name, ...WEST }, { scene: name, ...EAST });
  const [scene, mesh] = [new WeakRef(pack.scene()), new WeakRef(pack.scene().meshesFor(pack.agentTypes[0].name)[0])];
  expect(await isCollected(scene)).toBe(false);
  pack.unloadScene(name);
  expect([await isCollected(scene), await isCollected(mesh)]).toEqual([true, true]);
});

test('an unloaded scene comes back as it was exported, and the old one still answers', () => {
  const pack = gated();
  const old = pack.scene();
  const wasOpen = old.isDoorOpen('gate');
  old.setDoor('gate', !wasOpen);
  pack.unloadScene(old.name);
  expect([pack.scene().isDoorOpen('gate'), old.isDoorOpen('gate')]).toEqual([wasOpen, !wasOpen]);
  expect(() => pack.unloadScene('Attic')).toThrow('Unknown scene "Attic"');
});

test('an NPC whose scene is unloaded walks on in the scene that is loaded next', () => {
  const pack = packOf(level(400, 200, []));
  const { simulation, run, until } = watch(pack.scene().createSimulation());
  const walker = simulation.spawn({ at: WEST });
  walker.moveTo(EAST);
  run(0.5);
  pack.unloadScene(pack.sceneNames[0]);
  pack.scene().addObstacle({ x: 200, y: 100, radius: 40 });
  until(() => Math.abs(walker.position.y - 100) > 35, 10);
  until(() => gap(walker.position, EAST) < 1, 10);
});
