import path from 'node:path';
import { expect, test } from 'vitest';
import { openInput } from '../../../app/disk/open-input.ts';
import { covers } from '../../../core/runtime/depth-order.ts';
import { LiveProject } from '../../../core/runtime/live-project.ts';
import { boxUnder } from '../../canvas/art/sprite-frames.ts';
import { DoorClips } from './door-clips.ts';
import { figuresIn } from './draw-sprites.ts';

const { project } = openInput(path.join(import.meta.dirname, '../../../resources/samples/keep'));

test("Play shows a game's frames, and hides each NPC by what a game draws over it", () => {
  const scene = new LiveProject(project).scene();
  const simulation = scene.createSimulation({ seed: 1 });
  let hidden = 0;
  for (let turn = 0; turn < 15; turn++) {
    simulation.step(1);
    const { time, npcs } = simulation;
    const inGame = scene.sprites(scene.bounds, time, npcs);
    const figures = figuresIn(scene.bounds, 1, project, project.scenes[0], { time, npcs, actors: [] });
    expect(figures.map(({ sprite }) => sprite)).toEqual(inGame.filter(({ npc }) => npc));
    for (const { sprite, box, hiddenBy } of figures) {
      const later = inGame.slice(inGame.findIndex(({ npc }) => npc === sprite.npc));
      const over = later.filter(({ npc, source, transform }) => !npc && covers(boxUnder(source, transform), box));
      expect(hiddenBy).toEqual(over);
      hidden += Math.sign(over.length);
    }
  }
  expect(hidden).toBeGreaterThan(3);
});

test("the vault's door is shut from the start, and plays its clip from when it is opened", () => {
  const [dungeon, clips] = [new LiveProject(project).scene('Dungeon'), new DoorClips()];
  const frameAt = (time) => {
    const sprites = dungeon.sprites(undefined, time, clips.follow(dungeon, time));
    return sprites.find(({ image }) => image === 'images/vault-door.png').source.x / 48;
  };
  expect(frameAt(0)).toBe(0);
  dungeon.setDoor('vault door', true);
  expect([5, 5.1, 6].map(frameAt)).toEqual([0, 1, 3]);
});
