// Proposals for what blocks and what is water.

import { cellAt } from '../../../scene/cells.ts';
import { literal } from '../../../scene/import-rules.ts';
import { withoutFlips } from '../../../scene/tile.ts';
import { numberFrom, switchFrom } from '../../syntax/fields.ts';
import type { Content } from './contents.ts';
import { most, type Proposal } from './proposal.ts';
import { gridSizeIn, type Sighting, tallyOf } from './sightings.ts';
import type { Survey } from './survey.ts';
import { isDirection, looksLikeWater, looksSolid, saysCollision, saysFloor, saysPassage, wordsOf } from './words.ts';

/** Water comes first, so that a later rule for what blocks outweighs it. */
const LOOKS = [
  { fits: looksLikeWater, outcome: { is: 'area', area: 'Water' }, says: 'water' },
  { fits: looksSolid, outcome: { is: 'solid' }, says: 'something that blocks' },
];

const isProperty = ({ kind }: Content) => kind === 'property' || kind === 'tileProperty';
/** A point has no inside to block or to flood. */
const hasExtent = ({ object }: Sighting) => object?.shape.kind !== 'point' && object?.shape.kind !== 'text';
const isFlagLike = (value: string) => switchFrom(value) !== undefined;
/** A property that sorts things into a few groups, such as `terrain`, rather than one that names each. */
const MOST_GROUPS = 32;

function byNameOrValue(content: Content, { fits, outcome, says }: (typeof LOOKS)[number]): Proposal[] {
  const { kind, name, conditions, values, sightings } = content;
  if (kind === 'tile' || !most(sightings, hasExtent)) return [];
  const { tile } = sightings[0].subject;
  // The values of an IntGrid layer speak for themselves where they have names.
  if (kind === 'layer' && sightings.some(({ subject }) => subject.tile?.intGrid?.name)) return [];
  const ownName = kind === 'intGrid' ? (tile?.intGrid?.name ?? '') : name;
  // A property that holds words, such as a sound's name, describes a thing rather than marks it.
  if (fits(ownName) && [...values.keys()].every((value) => isFlagLike(value) || numberFrom(value) !== undefined)) {
    const reason = `The name "${ownName}" suggests ${says}.`;
    // A rule for a property passes over false, but not over 0 or "no". A 0 with nothing beside it is a mere mark.
    const isNo = (value: string) => /^(no|off|0)$/i.test(value.trim());
    const isMark = ![...values.keys()].some(isNo) || (values.size === 1 && values.has('0'));
    const yeses = isMark ? [undefined] : [...values.keys()].filter(switchFrom);
    return yeses.map((value) => ({ rule: { ...conditions, ...(value && { value }), ...outcome }, reason }));
  }
  if (!isProperty(content) || values.size > MOST_GROUPS) return [];
  // The last word says what the thing is: deep water is water, and a water lily is not.
  return [...values.keys()]
    .filter((value) => /^[\p{L}_ -]+$/u.test(value) && fits(value) && fits(wordsOf(value).at(-1) ?? ''))
    .filter(() => kind === 'tileProperty' || /type|kind|terrain|material|surface|tag/i.test(name))
    .map((value) => ({
      rule: { ...conditions, value: literal(value), ...outcome },
      reason: `The value "${value}" suggests ${says}.`,
    }));
}

/** `walkable` is false, or a list of the sides that may be passed is empty. */
function byPassage(content: Content): Proposal[] {
  const { name, conditions, values } = content;
  if (!isProperty(content) || !saysPassage(name) || looksSolid(name)) return [];
  const texts = [...values.keys()].filter((text) => text.trim());
  if (values.has('') && texts.length && texts.every((text) => wordsOf(text).every(isDirection) && isDirection(text))) {
    const reason = `"${name}" lists sides, and is empty where none can be passed.`;
    return [{ rule: { ...conditions, value: '', is: 'solid' }, reason }];
  }
  const noes = texts.every(isFlagLike) ? texts.filter((text) => !switchFrom(text)) : [];
  return noes.map((value) => ({ rule: { ...conditions, value, is: 'solid' }, reason: `"${name}" is ${value} here.` }));
}

/** The share of the cells along its levels' edges that hold the value. */
function shareOfEdges(sightings: readonly Sighting[]): number {
  let [held, all] = [0, 0];
  for (const { tile, places } of sightings) {
    for (const { scene, layer: source } of places) {
      const { layer } = source;
      if (layer.kind !== 'tiles') continue;
      const { columns, rows } = gridSizeIn(scene, source);
      const holds = (column: number, row: number) => Number(withoutFlips(cellAt(layer.cells, column, row)) === tile);
      for (let column = 0; column < columns; column++) held += holds(column, 0) + holds(column, rows - 1);
      for (let row = 0; row < rows; row++) held += holds(0, row) + holds(columns - 1, row);
      all += 2 * (columns + rows);
    }
  }
  return held / all;
}

/** Where no name tells, one IntGrid layer still draws the level: as floor on nothing, or as walls round nothing. */
export function proposeByLayout(contents: readonly Content[]): Proposal[] {
  const values = contents.filter(({ kind }) => kind === 'intGrid');
  const isEmpty = ({ conditions }: Content) => numberFrom(conditions.intGrid ?? '') === 0;
  const floor = values.find((value) => !isEmpty(value) && saysFloor(value.conditions.intGrid ?? ''));
  const layer = (floor ?? values.find((value) => !isEmpty(value)))?.conditions.layer;
  const ofLayer = values.filter(({ conditions }) => conditions.layer === layer);
  if (floor) {
    const reason = `"${floor.name}" suggests floor, so there is none in the empty cells.`;
    return ofLayer.some(isEmpty) ? [{ rule: { layer, intGrid: 0, is: 'solid' }, reason }] : [];
  }
  const outer = ofLayer.find(
    (value) => !isEmpty(value) && !looksLikeWater(value.name) && shareOfEdges(value.sightings) > 0.5,
  );
  return outer ? [{ rule: { ...outer.conditions, is: 'solid' }, reason: "It lines most of the levels' edges." }] : [];
}

/** Below this share of the maps, a name is one artist's label rather than a convention of the game. */
const RARE_SHARE = 0.1;

export function proposeGround({ scenes, sightings, contents }: Survey): Proposal[] {
  const walled = tallyOf(sightings.filter(({ kind }) => kind === 'collider')).scenes;
  // A game that already marks its collision may still have a layer of pictures called "Walls".
  const isArt = (content: Content) => {
    if (content.kind !== 'layer' || !looksSolid(content.name)) return false;
    const homes = [...tallyOf(content.sightings).scenes.keys()];
    const isDoubtful = !saysCollision(content.name) || homes.length < RARE_SHARE * scenes.length;
    return isDoubtful && most(homes, (scene) => walled.has(scene));
  };
  const named = contents.filter((content) => !isArt(content));
  return [
    ...LOOKS.flatMap((look) => named.flatMap((content) => byNameOrValue(content, look))),
    ...contents.flatMap(byPassage),
  ];
}
