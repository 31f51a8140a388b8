// All that the merge knows about particular fields. A field that is not named here merges by the form of its data.
import { newTileInfo } from '../defaults.ts';
import { NO_NPC_RULES } from '../npcs/behaviours.ts';
import { PROBLEM_KINDS } from '../problem-kinds.ts';
import { contentKey, fieldOf, isEqual } from './plain-data.ts';
import type { Aspect, Versions } from './types.ts';

/** A mix of two sides' parts would be a value that neither made, and might not be valid. */
const WHOLE_FIELDS = new Set([
  'bounds',
  'points',
  'animation',
  'arguments',
  'root',
  'grid',
  'default',
  'pivot',
  'pattern',
  'blocks',
  'jitter',
]);

/** When one field of a group is in conflict, the whole group comes from the side that wins. */
export const FIELD_GROUPS = [
  ['x', 'y'],
  ['path', 'width', 'height'],
  ['bounds', 'tileWidth', 'tileHeight'],
  ['scene', 'target'],
];

const ART_FIELDS = new Set(['scenes', 'prefabs', 'tilesets', 'tileRuleSets']);
const NAVIGATION_FIELDS = new Set([
  'role',
  'values',
  'solid',
  'area',
  'defaultArea',
  'paintedAreas',
  'properties',
  'floor',
  'dismissed',
]);

/** A field has the aspect of what holds it, unless it is listed. The project itself counts as navigation. */
export function aspectOf(key: string, outer: Aspect): Aspect {
  if (ART_FIELDS.has(key)) return 'art';
  return NAVIGATION_FIELDS.has(key) ? 'navigation' : outer;
}

function terrainNames(set: unknown): unknown {
  const terrains = fieldOf(set, 'terrains');
  return Array.isArray(terrains) ? terrains.map((terrain) => fieldOf(terrain, 'name')) : undefined;
}

/** Whether two values are of one variant, and so have the same fields with the same meaning. */
export function isSameVariant(a: unknown, b: unknown): boolean {
  const hasSame = (key: string) => typeof fieldOf(a, key) !== 'string' || fieldOf(a, key) === fieldOf(b, key);
  // A terrain set's tiles give their terrains by place in the list.
  return hasSame('kind') && hasSame('type') && isEqual(terrainNames(a), terrainNames(b));
}

/** Whether the value at the end of this path of keys is taken whole from one side. */
export function isWhole(path: readonly string[]): boolean {
  const isTerrainMarks = path.at(-2) === 'tiles' && path.includes('terrainSets');
  const isTypedValue = path.length === 2 && path[0] === 'values';
  const isClipFrames = path.at(-2) === 'directions';
  return isTerrainMarks || isTypedValue || isClipFrames || WHOLE_FIELDS.has(path.at(-1) ?? '');
}

/** What a missing value stands for, where it is left out only because it has nothing to say. */
export function blankValue(path: readonly string[], { base, ours, theirs }: Versions): unknown {
  if (path.at(-1) === 'npcs') return NO_NPC_RULES;
  const present = ours ?? theirs;
  if (path.at(-1) === 'values' && !Array.isArray(present)) return {};
  // In a collection, a tile with a picture is an element that can be deleted.
  const isSheetTile = fieldOf(present, 'shapes') && path.at(-2) === 'tiles' && !fieldOf(base ?? present, 'image');
  if (isSheetTile) return newTileInfo();
  return Array.isArray(present) && !isWhole(path) ? [] : undefined;
}

/** What tells an element from the others in its list, if anything does. */
export function identityOf(element: unknown): string | undefined {
  // A dismissed problem is added or removed, and never changed.
  const isDismissal = Object.hasOwn(PROBLEM_KINDS, String(fieldOf(element, 'kind')));
  if (typeof element !== 'object' || isDismissal) return contentKey(element);
  const [id, name] = [fieldOf(element, 'id'), fieldOf(element, 'name')];
  const isReplacement = fieldOf(element, 'by') !== undefined;
  if (id !== undefined) return isReplacement ? `${fieldOf(element, 'kind')} ${id}` : String(id);
  const isCall = fieldOf(element, 'arguments') !== undefined;
  return typeof name === 'string' && !isCall ? name : undefined;
}

/** Where two elements differ in one of these, merging them into one would drop a piece of work. */
const CONTENT_FIELDS = ['kind', 'name', 'cells', 'states', 'transitions', 'root'];

/** Such layers are one, even where a side has renamed it. */
function sharesAnObject(...layers: [unknown, unknown]): boolean {
  const [ours, theirs] = layers.map((layer) => fieldOf(layer, 'objects'));
  if (!Array.isArray(ours) || !Array.isArray(theirs)) return false;
  const byId = new Map(ours.map((object) => [fieldOf(object, 'id'), object]));
  return theirs.some((object) => isEqual(object, byId.get(fieldOf(object, 'id'))));
}

/** Whether what two sides added under one id is one element, whose fields can be merged. If not, both are kept. */
export function isOneElement(ours: unknown, theirs: unknown): boolean {
  const isObject = typeof fieldOf(ours, 'shape') === 'object';
  if (isObject) return isEqual(ours, theirs);
  if (sharesAnObject(ours, theirs)) return true;
  const imagePath = (element: unknown) => fieldOf(fieldOf(element, 'image'), 'path');
  const isShared = (key: string) => isEqual(fieldOf(ours, key), fieldOf(theirs, key));
  return CONTENT_FIELDS.every(isShared) && imagePath(ours) === imagePath(theirs);
}
