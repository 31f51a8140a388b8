import { npcRulesOf } from '../npcs/behaviours.ts';
import type { Project } from '../project.ts';
import type { ElementKind, Named, Reference } from './reference.ts';
import type { Holder, Visitor } from './visitor.ts';

/** Those that a reference of this kind can lead to. States are those of the behaviour that holds the reference. */
export function elementsOf(project: Project, kind: ElementKind, holder?: Holder): readonly Named[] {
  switch (kind) {
    case 'scene':
    case 'areaType':
    case 'surface':
    case 'agentType':
      return project[`${kind}s`];
    case 'objectType':
    case 'enum':
      return project[`${kind}s`] ?? [];
    case 'state':
      return holder?.kind === 'behaviour' ? holder.behaviour.states : [];
    default:
      return npcRulesOf(project)[`${kind}s`];
  }
}

/** A visitor that treats these kinds of element alike. */
export function elementVisitor(
  kinds: readonly ElementKind[],
  visit: (reference: Reference, kind: ElementKind, holder: Holder) => Reference | null,
): Visitor {
  const visitor: Visitor = {};
  for (const kind of kinds) visitor[kind] = (reference, holder) => visit(reference, kind, holder);
  return visitor;
}
