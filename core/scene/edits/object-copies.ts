import { findObject, objectAt } from '../find-object.ts';
import type { SceneObject } from '../objects.ts';
import type { Project, Scene } from '../project.ts';
import { elementsOf, elementVisitor } from '../references/elements.ts';
import { mapObject } from '../references/in-objects.ts';
import { type ObjectAddress, type ObjectReference, refersTo } from '../references/reference.ts';
import { followReplacements } from '../references/replacements.ts';
import { leadsBetweenScenes, type Visitor } from '../references/visitor.ts';
import { mapReferences } from '../references/walk.ts';
import { objectIdMaker, objectNamer } from './objects.ts';

/** Objects on the clipboard, or about to be duplicated. */
export interface CopiedObjects {
  sceneId: number;
  objects: SceneObject[];
  /** Cut objects are the same objects when they are pasted, so whatever referred to them does so again. */
  isCut?: boolean;
  /** By the id of a cut object, where it has been pasted. While it is still there, another paste makes a copy. */
  pastedAt?: Record<number, ObjectAddress[]>;
}

export interface Paste {
  /** With its references to cut objects led to their new scene. It does not hold the objects yet. */
  project: Project;
  /** In the order of the originals, ready for `addObjects`. */
  objects: SceneObject[];
  /** What the clipboard is to hold from now on. */
  copied: CopiedObjects;
  /** How many references the objects had to let go of. */
  lostReferences: number;
}

/** Leads references to these objects of one scene on to their new ids in another, or in the same. */
export function followObjects(from: number, ids: ReadonlyMap<number, number>, to: number) {
  return (reference: ObjectReference): ObjectReference => {
    const id = reference.scene === from && typeof reference.object === 'number' && ids.get(reference.object);
    return typeof id === 'number' ? { scene: to, object: id } : reference;
  };
}

/** A behaviour's target that has an object in `scene` keeps that one, and the level checks report the one that left. */
function followMoved(
  project: Project,
  scene: Scene,
  toMoved: (reference: ObjectReference) => ObjectReference,
): Visitor {
  const held = new Set<ObjectReference>();
  return {
    target(target) {
      const objects = 'objects' in target && target.kind !== 'npc' ? target.objects : [];
      const hasOwn = objects.some((address) => address.scene === scene.id && objectAt(project, address));
      if (hasOwn) for (const address of objects) held.add(address);
      return null;
    },
    object: (each, holder) => (leadsBetweenScenes(holder) && !held.has(each) ? toMoved(each) : each),
  };
}

/** References among the originals lead to the copies. All others keep their meaning, as far as they can. */
export function preparePaste(project: Project, scene: Scene, copied: CopiedObjects): Paste {
  const { sceneId, objects, isCut, pastedAt = {} } = copied;
  const isAway = (id: number) =>
    ![{ scene: sceneId, object: id }, ...(pastedAt[id] ?? [])].some((at) => objectAt(project, at));
  const moved = new Set(isCut ? objects.map(({ id }) => id).filter(isAway) : []);
  const [makeId, freeName] = [objectIdMaker(scene), objectNamer(scene)];
  const ids = new Map(objects.map(({ id }) => [id, moved.has(id) && sceneId === scene.id ? id : makeId()]));
  const toCopies = followObjects(sceneId, ids, scene.id);

  let lostReferences = 0;
  const lose = <T>(answer: T) => {
    lostReferences++;
    return answer;
  };
  // The project may have changed while the objects waited on the clipboard.
  const visitor: Visitor = {
    ...elementVisitor(
      ['areaType', 'surface', 'agentType', 'behaviour', 'unit', 'faction', 'objectType'],
      (reference, kind) => {
        if (typeof reference === 'string' || elementsOf(project, kind).some((each) => refersTo(reference, each)))
          return reference;
        return lose(kind === 'areaType' ? scene.defaultArea : null);
      },
    ),
    object(reference, holder) {
      const answer = toCopies(reference);
      if (answer !== reference || leadsBetweenScenes(holder)) return answer;
      const isRoad = holder.kind === 'object' && !!holder.field;
      return sceneId !== scene.id || (isRoad && !findObject(scene, answer.object)) ? lose(null) : answer;
    },
  };
  const replacements = followReplacements(project);
  const copies = objects.map((original): SceneObject => {
    const copy = mapObject(mapObject(original, replacements, null), visitor, { before: sceneId, after: scene.id });
    return { ...copy, id: ids.get(original.id) ?? original.id, name: freeName(copy.name) };
  });

  // A property or a road cannot follow to another scene. It keeps the old id, and the level checks report it.
  const toMoved = followObjects(sceneId, new Map([...ids].filter(([id]) => moved.has(id))), scene.id);
  const followed =
    moved.size && sceneId !== scene.id ? mapReferences(project, followMoved(project, scene, toMoved)) : project;
  const places = [...moved].map((id) => [
    id,
    [...(pastedAt[id] ?? []), { scene: scene.id, object: ids.get(id) ?? id }],
  ]);
  const next = { ...copied, pastedAt: { ...pastedAt, ...Object.fromEntries(places) } };
  return { project: followed, objects: copies, copied: next, lostReferences };
}
