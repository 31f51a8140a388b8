// Between ids and names. Imported maps and older projects give names, and games and Tiled are given them.

import { findObjects, objectAt } from '../find-object.ts';
import type { Role } from '../kinds/kinds.ts';
import { type NpcRules, npcRulesOf } from '../npcs/behaviours.ts';
import { addressesFor, type ObjectTarget, printTarget, TARGET_OBJECT_KINDS } from '../npcs/targets.ts';
import type { SceneObject } from '../objects.ts';
import type { Project } from '../project.ts';
import { elementsOf, elementVisitor } from './elements.ts';
import { mapObject } from './in-objects.ts';
import { mapRules } from './in-rules.ts';
import {
  ELEMENT_KINDS,
  findReferred,
  nameOf,
  type ObjectAddress,
  type ObjectReference,
  type Reference,
} from './reference.ts';
import type { Visitor } from './visitor.ts';
import { mapReferences } from './walk.ts';

/** For each scene that has any, the objects that a behaviour's target can mean by this name. */
export function namesakesOf({ scenes }: Project, kind: ObjectTarget['kind'], name: string): ObjectAddress[][] {
  return scenes
    .map((scene) =>
      findObjects(scene, name, TARGET_OBJECT_KINDS[kind]).map(({ object }) => ({ scene: scene.id, object: object.id })),
    )
    .filter((found) => found.length);
}

/**
 * Replaces names by the ids of what they mean now, so that no rename can change that. A name that fits nothing stays.
 * One that fits several objects of a scene means the first. By default it stays too, and the level checks report it.
 */
export function bindNames(project: Project, ambiguous: 'keep' | 'first' = 'keep'): Project {
  return mapReferences(project, {
    ...elementVisitor(
      ELEMENT_KINDS,
      (reference, kind, holder) => findReferred(elementsOf(project, kind, holder), reference)?.id ?? reference,
    ),
    object(reference) {
      const scene = typeof reference.object === 'string' && findReferred(project.scenes, reference.scene);
      const found = scene ? findObjects(scene, reference.object) : [];
      const isClear = found.length === 1 || (found.length > 1 && ambiguous === 'first');
      return isClear ? { ...reference, object: found[0].object.id } : reference;
    },
    target(target) {
      if ('objects' in target) return target;
      const byScene = namesakesOf(project, target.kind, target.name);
      // NPCs may share a name on purpose: the target is then the nearest.
      if (target.kind === 'npc') return byScene.length ? { kind: 'npc', objects: byScene.flat() } : null;
      const isClear = ambiguous === 'first' || byScene.every(({ length }) => length === 1);
      return byScene.length && isClear ? { kind: target.kind, objects: byScene.map(([first]) => first) } : null;
    },
  });
}

export type ObjectNamer = (reference: ObjectReference) => string | undefined;

/** Turns ids into names, wherever a name can stand. Targets keep their addresses unless `spellTargets` is added. */
export function spellElements(project: Project): Visitor {
  return elementVisitor(ELEMENT_KINDS, (reference, kind, holder) =>
    nameOf(elementsOf(project, kind, holder), reference),
  );
}

/** The rules as games know them: with names for all but objects, whose names need not be unique. */
export function rulesWithNames(project: Project): NpcRules {
  return mapRules(npcRulesOf(project), spellElements(project));
}

/** Turns targets into the names that they have for an NPC in this scene. */
export function spellTargets(objectName: ObjectNamer, sceneId?: number): Visitor {
  return {
    target(target) {
      if (!('objects' in target)) return null;
      const name = addressesFor(target, sceneId).map(objectName).find(Boolean);
      return printTarget({ kind: target.kind, name: name ?? nameOf([], target.objects.at(0)?.object ?? 0) });
    },
  };
}

export function objectNamesIn(project: Project): ObjectNamer {
  return (reference) => objectAt(project, reference)?.name;
}

/** For an export of some of the scenes. What leads into the others goes by name, and keeps its meaning for a game. */
export function withOtherScenesSpelled(part: Project, whole: Project): Project {
  if (part.scenes.length === whole.scenes.length) return part;
  const isLeftOut = (scene: Reference) => !findReferred(part.scenes, scene);
  const objectName = objectNamesIn(whole);
  return mapReferences(part, {
    scene: (scene) => (isLeftOut(scene) ? nameOf(whole.scenes, scene) : scene),
    object: (to) => (isLeftOut(to.scene) ? { ...to, object: objectName(to) || to.object } : to),
    target(target, holder) {
      if (!('objects' in target)) return null;
      const objects = target.objects.filter(({ scene }) => !isLeftOut(scene));
      return objects.length ? { ...target, objects } : (spellTargets(objectName).target?.(target, holder) ?? null);
    },
  });
}

/** Returns a function that gives an object's role with names. Its scene is null for a tile's shape. */
export function roleSpeller(project: Project, objectName: ObjectNamer = objectNamesIn(project)) {
  const visitor: Visitor = {
    ...spellElements(project),
    object: (reference) => ({ ...reference, object: objectName(reference) ?? nameOf([], reference.object) }),
  };
  return (object: SceneObject, sceneId: number | null) => {
    const { role } = mapObject(object, visitor, sceneId === null ? null : { before: sceneId, after: sceneId });
    // The visitor has answered each reference that can be a name with a name.
    return role as Role<string>;
  };
}
