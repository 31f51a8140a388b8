// The words by which makers of games speak of walls, water and warps. Only English is known.

/** `noWalk_zone2` has the words no, walk and zone. */
export function wordsOf(name: string): string[] {
  return (
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** Tells whether a name has one of the words, or its plural. */
function anyOf(words: string): (name: string) => boolean {
  const known = new Set(words.split(' ').flatMap((word) => [word, `${word}s`]));
  return (name) => wordsOf(name).some((word) => known.has(word));
}

export const saysCollision = anyOf(
  'collision collide collider collidable colliding solid obstacle obstruction blocking blocked blocker barrier ' +
    'impassable impassible unpassable unwalkable nonwalkable nowalk',
);
const saysWall = anyOf('wall fence cliff');
const saysWater = anyOf(
  'water sea ocean river lake pond swim swimming swimmable surf surfable sailable deepwater shallowwater',
);
const saysNot = anyOf('no non not without ignore disable disabled fake');
/** What lies over or behind the thing, or only looks like it. */
const saysPicture = anyOf(
  'shadow top over above overlay background bg foreground fg deco decor decoration detail effect fx reflection edge ' +
    'border sound color colour light',
);

export const saysPassage = anyOf('walk walkable pass passable passage traversable enter enterable entry access');
export const saysFloor = anyOf('floor ground walkable walk path room');
export const saysWarp = anyOf(
  'warp teleport teleporter tp portal transition transfer travel goto door doorway exit entrance gate stair ladder',
);
export const saysScene = anyOf('map scene level room zone world');
export const saysTarget = anyOf('target dest destination to spawn entrance entry arrival exit');
export const saysCell = anyOf('tile cell col column row cx cy');
export const isDirection = anyOf('up down left right north south east west top bottom n s e w');

export function looksSolid(name: string): boolean {
  if (saysNot(name)) return saysPassage(name);
  return saysCollision(name) || (saysWall(name) && !saysPicture(name));
}

export function looksLikeWater(name: string): boolean {
  return saysWater(name) && !saysNot(name) && !saysPicture(name);
}
