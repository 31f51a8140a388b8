// Proposals for a game's own ways to say where a warp leads.
import { type ImportRule, literal } from '../../../scene/import-rules.ts';
import type { Scene } from '../../../scene/project.ts';
import { foldName, stemOf } from '../../paths.ts';
import { numberFrom } from '../../syntax/fields.ts';
import type { PropertyText } from '../rules/subjects.ts';
import type { Content } from './contents.ts';
import { most, type Proposal } from './proposal.ts';
import type { Sighting } from './sightings.ts';
import { saysCell, saysScene, saysTarget, saysWarp, wordsOf } from './words.ts';

type SceneFinder = (name: string) => Scene | undefined;

interface Arrival {
  scene: Scene | undefined;
  x: number;
  y: number;
}

const isMapFile = (text: string) => /\.(tm[xj]|json|ldtkl)$/i.test(text);
/** Few maps have more cells along a side, and few are so small in pixels. */
const MOST_CELLS_UNSEEN = 256;

/** Whether the numbers count cells rather than map units. The maps that they lead to tell, if they are there. */
function countsCells(arrivals: readonly Arrival[]): boolean {
  return most(arrivals, ({ scene, x, y }) => {
    const [columns, rows] = scene
      ? [scene.bounds.right / scene.tileWidth, scene.bounds.bottom / scene.tileHeight]
      : [MOST_CELLS_UNSEEN, MOST_CELLS_UNSEEN];
    return x < columns && y < rows;
  });
}

function placeFields(inCells: boolean, x: string, y: string) {
  return inCells ? { column: `{${x}}`, row: `{${y}}` } : { x: `{${x}}`, y: `{${y}}` };
}

/** A command in one property, such as `warp town.tmx,4,12`: some words, a map and two numbers. */
function byCommand({ name, conditions, values }: Content, findScene: SceneFinder): Proposal[] {
  const forms = new Map<string, Arrival[]>();
  for (const text of values.keys()) {
    // The words are at the even places, and what parts them at the odd ones.
    const pieces = text.trim().split(/([\s,;()]+)/, 40);
    const numberAt = (index: number) => numberFrom(pieces[index] ?? '');
    const at = pieces.findIndex((piece, i) => (findScene(piece) || isMapFile(piece)) && numberAt(i + 2) !== undefined);
    const [x, y] = [numberAt(at + 2), numberAt(at + 4)];
    if (at < 0 || x === undefined || y === undefined) continue;
    const command = pieces.slice(0, at).join('');
    if (!saysWarp(command) && !saysWarp(name) && !saysTarget(name)) continue;
    // {y} stops at a comma or a space by itself, so one form covers commands that go on and those that do not.
    const after = pieces.at(at + 5)?.[0] ?? '';
    const ending = /[;()]/.test(after) ? `${after}*` : '*';
    const form = `${literal(command)}{map}${pieces[at + 1]}{x}${pieces[at + 3]}{y}${ending}`;
    const arrivals = forms.get(form) ?? [];
    forms.set(form, arrivals);
    arrivals.push({ scene: findScene(pieces[at]), x, y });
  }
  const fields = placeFields(countsCells([...forms.values()].flat()), 'x', 'y');
  return [...forms.keys()].map((value) => ({
    rule: { ...conditions, value, is: 'teleport', scene: '{map}', ...fields },
    reason: 'This command names a map and a place in it.',
  }));
}

const propertyIn = ({ subject }: Sighting, name: string) => subject.properties?.find((each) => each.name === name);

/** The properties that most of the objects have. */
function sharedProperties(objects: readonly Sighting[]): Map<string, PropertyText[]> {
  const byName = new Map<string, PropertyText[]>();
  for (const property of objects.flatMap(({ subject }) => subject.properties ?? [])) {
    const found = byName.get(property.name) ?? [];
    byName.set(property.name, found);
    found.push(property);
  }
  return new Map([...byName].filter(([name, found]) => 2 * found.length > objects.length && !/[{}*]/.test(name)));
}

/** Two numbers whose names differ only in x and y, or in column and row. */
function coordinatePair(shared: ReadonlyMap<string, PropertyText[]>): [string, string] | undefined {
  const names = [...shared].filter(([, found]) => most(found, ({ text }) => numberFrom(text) !== undefined));
  const keyOf = (name: string, axis: RegExp) => {
    const joined = wordsOf(name).join(' ');
    return axis.test(joined) ? joined.replace(axis, '') : undefined;
  };
  for (const [x] of names) {
    const key = keyOf(x, /(x|col|column)$/);
    const y = names.find(([name]) => key !== undefined && keyOf(name, /(y|row)$/) === key);
    if (y) return [x, y[0]];
  }
  return undefined;
}

function destinationOf(
  objects: readonly Sighting[],
  isWarp: boolean,
  findScene: SceneFinder,
): Partial<ImportRule> | undefined {
  const shared = sharedProperties(objects);
  const find = (test: (name: string, found: PropertyText[]) => boolean) =>
    [...shared].find(([name, found]) => test(name, found))?.[0];
  const scene =
    find((_, found) =>
      most(found, ({ text }) => isMapFile(text) || (numberFrom(text) === undefined && findScene(text))),
    ) ?? find((name) => isWarp && saysScene(name) && !name.includes('.'));
  const toScene = scene ? { scene: `{${scene}}` } : {};
  const pair = coordinatePair(shared);
  if (pair && (scene || isWarp)) {
    const arrivals = objects.map((object) => {
      const [x, y] = pair.map((name) => Number(propertyIn(object, name)?.text));
      return { x, y, scene: scene ? findScene(propertyIn(object, scene)?.text ?? '') : object.places[0].scene };
    });
    return { ...toScene, ...placeFields(saysCell(pair[0]) || countsCells(arrivals), ...pair) };
  }
  if (!isWarp) return undefined;
  // In LDtk, a reference to an entity of another level has these members.
  const isTarget = (name: string, found: PropertyText[]) =>
    objects.some((object) => propertyIn(object, `${name}.entityIid`)) ||
    (saysTarget(name) && (!!scene || found.some(({ objectId }) => objectId)));
  const target = find((name, found) => name !== scene && !name.includes('.') && isTarget(name, found));
  return target ? { ...toScene, target: `{${target}}` } : undefined;
}

/** Objects of one class or layer that share properties for a map and a place. */
function byProperties({ kind, name, conditions, sightings }: Content, findScene: SceneFinder): Proposal[] {
  const objects = sightings.filter(({ object, subject }) => object && (kind === 'class' || !subject.className));
  const fields = destinationOf(objects, saysWarp(name), findScene);
  if (!fields) return [];
  // Others of the class or layer may lead nowhere.
  const [first] = Object.values(fields).map((template) => String(template).slice(1, -1));
  const narrowing =
    objects.length === sightings.length && objects.every((each) => propertyIn(each, first)) ? {} : { property: first };
  return [
    { rule: { ...conditions, ...narrowing, is: 'teleport', ...fields }, reason: 'Its properties say where it leads.' },
  ];
}

export function proposeWarps(contents: readonly Content[], scenes: readonly Scene[]): Proposal[] {
  const byName = new Map(scenes.map((scene) => [foldName(scene.name), scene]));
  const findScene = (name: string) => byName.get(foldName(name)) ?? byName.get(foldName(stemOf(name)));
  return contents.flatMap((content) => {
    if (content.kind === 'property') return byCommand(content, findScene);
    return content.kind === 'class' || content.kind === 'layer' ? byProperties(content, findScene) : [];
  });
}
