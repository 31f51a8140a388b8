// References in a scene that lead nowhere, or to several objects. The walker finds them, whatever holds them.

import { boxCentre } from '../geometry/box.ts';
import type { LiveScene } from '../runtime/live-scene.ts';
import { findObject, findObjects } from '../scene/find-object.ts';
import { shortId } from '../scene/ids.ts';
import { objectCentre } from '../scene/placement.ts';
import type { ProblemKind } from '../scene/problem-kinds.ts';
import { elementsOf, elementVisitor } from '../scene/references/elements.ts';
import { ELEMENT_NOUNS, findReferred, missing, type Reference } from '../scene/references/reference.ts';
import { type Holder, holderTitle, leadsBetweenScenes } from '../scene/references/visitor.ts';
import { mapScene } from '../scene/references/walk.ts';
import { hasDestination, teleportsOf } from '../scene/teleports.ts';
import { about, type Finding, finding, subject } from './problem.ts';

export function checkReferences({ navScene: { project, scene } }: LiveScene): Finding[] {
  const findings = new Map<string, Finding>();
  /** `detail` gives the reference. It leads nowhere or to several objects, so no rename changes it. */
  function report(problem: ProblemKind, holder: Holder, detail: string, predicate: string): void {
    // The values of object types have checks of their own.
    if (holder.kind === 'dismissal' || (holder.kind === 'object' && holder.value)) return;
    const placed = holder.kind === 'object' ? findObject(scene, holder.object.id) : undefined;
    const kind = placed?.object.role.kind;
    const title = placed && kind ? subject(placed.object, kind === 'none' ? 'object' : kind) : holderTitle(holder);
    const identity = { ...(placed && about(placed.object)), detail };
    const at = placed ? objectCentre(placed) : boxCentre(scene.bounds);
    const found = finding(problem, identity, at, `${title} ${predicate}.`);
    findings.set(JSON.stringify(found), found);
  }

  function checkDestination(there: Reference, object: Reference, holder: Holder): void {
    const home = findReferred([scene, ...project.scenes], there);
    const count = home ? findObjects(home, object).length : 1;
    if (!home || count === 1) return;
    const named = `leads to "${object}", but the scene "${home.name}" has`;
    if (count > 1)
      report(
        'ambiguous-name',
        holder,
        `object ${object}`,
        `${named} ${count} objects of that name. It takes the first until you choose one`,
      );
    else
      report(
        'dead-reference',
        holder,
        `object ${object}`,
        typeof object === 'string' ? `${named} no object of that name` : 'leads to an object that was deleted',
      );
  }

  // Its instances hold whatever references their prefabs do.
  const own = { ...scene, prefabBases: undefined };
  mapScene(own, {
    ...elementVisitor(['scene', 'agentType', 'behaviour', 'unit', 'faction'], (reference, kind, holder) => {
      // A faction needs no entry of its own, so only its id can be dead.
      const isFreeName = kind === 'faction' && typeof reference === 'string';
      const elements = kind === 'scene' ? [scene, ...project.scenes] : elementsOf(project, kind);
      const verb = kind === 'scene' ? 'leads to' : kind === 'agentType' ? 'is for' : 'names';
      // A join to a scene that is not there does nothing, as when one map of a world is opened alone.
      if (!isFreeName && holder.kind !== 'scene' && !findReferred(elements, reference)) {
        report('dead-reference', holder, `${kind} ${reference}`, `${verb} ${missing(ELEMENT_NOUNS[kind], reference)}`);
      }
      return reference;
    }),
    object(reference, holder) {
      const field = holder.kind === 'object' && holder.field?.type === 'object' ? holder.field : undefined;
      if (leadsBetweenScenes(holder)) checkDestination(reference.scene, reference.object, holder);
      else if (!findObject(scene, reference.object, field?.kind)) {
        const wanted = `object ${shortId(Number(reference.object))}, which is not ${field?.kind ? `a ${field.kind} of` : 'in'} this scene`;
        if (field)
          report(
            'dead-reference',
            holder,
            `object ${reference.object}`,
            `has a ${field.label.toLowerCase()} ${wanted}`,
          );
        else report('dead-property', holder, `object ${reference.object}`, `has a property that points to ${wanted}`);
      }
      return reference;
    },
  });
  return [...findings.values()];
}

/** An empty reference is none, so the walker does not show it. */
export function checkTeleportTargets({ navScene: { project, scene } }: LiveScene): Finding[] {
  return teleportsOf(scene)
    .filter((teleport) => !hasDestination(teleport) && findReferred([scene, ...project.scenes], teleport.scene))
    .map(({ placed, at }) =>
      finding('no-target', about(placed.object), at, `${subject(placed.object, 'teleport')} has no target.`),
    );
}
