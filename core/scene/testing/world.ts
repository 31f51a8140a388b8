import { projectOf } from '../../bake/testing/scenes.ts';
import { joinScenes } from '../edits/joins.ts';
import { touchingPairs } from '../world.ts';

export const placed = (scene, x, y, more = {}) => ({
  ...scene,
  worldPosition: { world: 'Overworld', x, y, depth: 0, ...more },
});

export const idPairs = (pairs) => pairs.map((pair) => pair.map(({ id }) => id));

/** A project in which all scenes that touch are joined. */
export const joinedProject = (...scenes) => joinScenes(projectOf(...scenes), idPairs(touchingPairs(scenes)));
