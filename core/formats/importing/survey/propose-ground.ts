// Proposals for what blocks and what is water.
import { cellAt } from '../../../scene/cells.ts';
import { numberFrom, switchFrom } from '../../syntax/fields.ts';
import { literal } from '../../../scene/import-rules.ts';
import { withoutFlips } from '../../../scene/tile.ts';
import type { Content } from './contents.ts';
import { most, type Proposal } from './proposal.ts';
import { gridSizeIn, type Sighting } from './sightings.ts';
import { isDirection, looksLikeWater, looksSolid, saysFloor, saysPassage, wordsOf } from './words.ts';

/** Water comes first, so that a later rule for what blocks outweighs it. */
const LOOKS = [
  { fits: looksLikeWater, outcome: { is: 'area', area: 'Water' }, says: 'water' },
  { fits: looksSolid, outcome: { is: 'solid' }, says: 'something that blocks' },
];

const isProperty = ({ kind }: Content) => kind === 'property' || kind === 'tileProperty';
/** A point has no inside to block or to flood. */
const hasExtent = ({ object }: Sighting) => object?.shape.kind !== 'point' && object?.shape.kind !== 'text';
/** A property with other values, such as a wall's height or a sound's name, describes rather than declares. */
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
  if (fits(ownName) && [...values.keys()].every(isFlagLike)) {
    const reason = `The name "${ownName}" suggests ${says}.`;
    // A rule for a property passes over false, but not over 0 or "no".
    const isNo = (value: string) => !switchFrom(value) && !/^(false)?$/i.test(value.trim());
    const yeses = [...values.keys()].some(isNo) ? [...values.keys()].filter(switchFrom) : [undefined];
    return yeses.map((value) => ({ rule: { ...conditions, ...(value && { value }), ...outcome }, reason }));
  }
  if (!isProperty(content) || values.size > MOST_GROUPS) return [];
  return [...values.keys()]
    .filter((value) => /^[\p{L}_ -]+$/u.test(value) && wordsOf(value).length <= 2 && fits(value))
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

export function proposeGround(contents: readonly Content[]): Proposal[] {
  return [
    ...LOOKS.flatMap((look) => contents.flatMap((content) => byNameOrValue(content, look))),
    ...contents.flatMap(byPassage),
  ];
}
