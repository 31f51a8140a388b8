import { DUNGEON } from '../art/dungeon.ts';
import { CRYPT } from '../art/palette.ts';
import type { CornerTerrain } from '../corner-terrain.ts';
import type { Stamp } from '../sheet.ts';
import { is, isNot, onEach, rule, ruleSet, ValueSheet } from '../tile-rules.ts';

/** For a tile's corners, top left to bottom right, the neighbours that touch each. */
const TOUCHING = ['n w nw', 'n e ne', 's w sw', 's e se'].map((places) => places.split(' '));

/** Where the floor may lie beside a wall, from the most corners that it touches to the fewest. */
const FLOOR_BESIDE = 'n,w n,e s,w s,e n,sw n,se s,nw s,ne w,ne w,se e,nw e,sw n s w e nw,se ne,sw nw ne sw se'
  .split(' ')
  .map((places) => places.split(','));

/** The designer paints the floor, and the rules put walls round it. */
export function dungeonRules(terrain: CornerTerrain, shadow: Stamp) {
  const values = new ValueSheet(5, 'Rooms');
  const floor = values.addValue('Floor', CRYPT[5]);
  const tilesBeside = (places: string[]) =>
    terrain.stampsOf(
      TOUCHING.map((near) => (near.some((place) => places.includes(place)) ? DUNGEON.floor : DUNGEON.rock)),
    );
  const ground = ruleSet(1, 'Ground', values, {
    Floor: [rule({ here: is(floor) }, ...tilesBeside(['n', 's']))],
    Walls: FLOOR_BESIDE.map((places) => rule(onEach(places, is(floor)), ...tilesBeside(places))),
    Rock: [rule({}, ...tilesBeside([]))],
  });
  const shadows = ruleSet(2, 'Shadows', values, {
    'Under walls': [rule({ here: is(floor), n: isNot(floor) }, shadow)],
  });
  return { values, floor, ground, shadows };
}
