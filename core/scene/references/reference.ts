import { shortId } from '../ids.ts';

/**
 * How one element refers to another: by its id. Text is a name that is looked up at each use. A name stands only
 * where no id can: an imported map gave one that fits nothing or several things, or a pack holds it. '' is none.
 */
export type Reference = number | string;

export interface Named {
  id: number;
  name: string;
}

/** What has an id that is unique in the project. A state's is unique in its behaviour. */
export const ELEMENT_KINDS = [
  'scene',
  'areaType',
  'surface',
  'agentType',
  'behaviour',
  'state',
  'decisionTree',
  'unit',
  'faction',
  'objectType',
  'enum',
] as const;

export type ElementKind = (typeof ELEMENT_KINDS)[number];

export const ELEMENT_NOUNS: Record<ElementKind, string> = {
  scene: 'scene',
  areaType: 'area type',
  surface: 'surface',
  agentType: 'agent type',
  behaviour: 'behaviour',
  state: 'state',
  decisionTree: 'decision tree',
  unit: 'unit',
  faction: 'faction',
  objectType: 'object type',
  enum: 'enum',
};

/** Words have no id, since a game's code uses them too. They mean something only by matching each other. */
export type WordKind = 'key' | 'tag' | 'status' | 'value' | 'event' | 'role' | 'activity' | 'action' | 'condition';

/** An object's id is unique only in its scene. */
export interface ObjectAddress {
  scene: number;
  object: number;
}

/** As an address, but either part may be a name. */
export interface ObjectReference {
  scene: Reference;
  object: Reference;
}

export function refersTo(reference: Reference | null | undefined, { id, name }: Named): boolean {
  return reference === id || (reference === name && name !== '');
}

/** Of several elements with the name, the first. */
export function findReferred<T extends Named>(elements: readonly T[], reference: Reference | null | undefined) {
  return elements.find((element) => refersTo(reference, element));
}

/** For a deleted element, text that is neither blank nor likely to be another's name. */
export function nameOf(elements: readonly Named[], reference: Reference): string {
  if (typeof reference === 'string') return reference;
  return findReferred(elements, reference)?.name ?? `(deleted ${shortId(reference)})`;
}

/** The end of a sentence about a reference that leads nowhere. */
export function missing(noun: string, reference: Reference): string {
  if (typeof reference === 'string') return `the ${noun} "${reference}", which does not exist`;
  return `${/^[aeio]/.test(noun) ? 'an' : 'a'} ${noun} that was deleted`;
}
