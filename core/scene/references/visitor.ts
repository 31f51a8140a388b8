// The reference walker shows a visitor each reference of a document, and puts the visitor's answer in its place.
// A visitor that only looks answers with what it was given, and the document comes back unchanged.

import { shortId } from '../ids.ts';
import type { Field } from '../kinds/field.ts';
import type { Behaviour } from '../npcs/behaviours.ts';
import type { ObjectTarget, TargetArgument, TargetName } from '../npcs/targets.ts';
import type { ObjectLink } from '../object-types/values.ts';
import type { SceneObject } from '../objects.ts';
import type { ElementKind, ObjectReference, Reference, WordKind } from './reference.ts';

/** The element that holds a reference. */
export type Holder =
  | { kind: 'project' | 'surface' | 'agentType' | 'objectType' | 'tile' | 'scene' | 'cell' | 'layer'; name: string }
  /** `field` is of its role, and `value` is for a field of its type. With neither, it is the type or a custom property. */
  | { kind: 'object'; object: SceneObject; field?: Field; value?: ObjectLink }
  | { kind: 'behaviour'; behaviour: Behaviour }
  | { kind: 'decisionTree' | 'unit' | 'faction'; id: number }
  | { kind: 'signature' }
  /** What it refers to may be gone. That is no fault: it then covers no problem. */
  | { kind: 'dismissal' };

/** An answer of null lets go of the reference, except where the holder cannot do without it. */
type Visit<T> = (reference: T, holder: Holder) => T | null;

export type Visitor = { [Kind in ElementKind]?: Visit<Reference> } & { [Kind in WordKind]?: Visit<string> } & {
  /** A property or a road cannot lead out of its scene, and lets go of an answer in another. */
  object?: Visit<ObjectReference>;
  /** A behaviour's waypoint, object or NPC as a whole. `object` then sees each address of the answer. */
  target?(target: ObjectTarget | (TargetName & Pick<ObjectTarget, 'kind'>), holder: Holder): TargetArgument | null;
};

/** Whether the holder is part of the NPC rules. */
export function isRule(holder: Holder): boolean {
  return holder.kind !== 'object' && holder.kind !== 'dismissal' && !('name' in holder);
}

/** The subject of a sentence about a holder outside the NPC rules. */
export function holderTitle(holder: Holder): string {
  if (holder.kind === 'object')
    return holder.object.name ? `The object "${holder.object.name}"` : `Object ${shortId(holder.object.id)}`;
  if (!('name' in holder)) return 'An NPC rule';
  if (holder.kind === 'cell') return 'A painted cell';
  return holder.kind === 'tile'
    ? `Tile ${holder.name}`
    : `The ${holder.kind.replace('Type', ' type')} "${holder.name}"`;
}

/** Whether the holder can refer to an object of another scene. A property or a road cannot. */
export function leadsBetweenScenes(holder: Holder): boolean {
  if (holder.kind === 'object')
    return !!holder.value || (holder.field?.type === 'object' && holder.field.sceneField !== undefined);
  return isRule(holder);
}

/** An empty reference is not shown to the visitor. */
export function visit<T extends Reference>(visitor: Visit<T> | undefined, reference: T, holder: Holder): T | null {
  return visitor && reference !== '' ? visitor(reference, holder) : reference;
}

/** For a place that takes only an id. It keeps its id if the answer is a name. */
export function visitId(visitor: Visit<Reference> | undefined, id: number, holder: Holder): number | null {
  const answer = visit(visitor, id, holder);
  return typeof answer === 'string' ? id : answer;
}
