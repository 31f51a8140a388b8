import type { Project, Replacement } from '../project.ts';
import { elementsOf, elementVisitor } from './elements.ts';
import { findReferred, type Reference } from './reference.ts';
import type { Visitor } from './visitor.ts';

const REPLACED_KINDS: readonly Replacement['kind'][] = ['areaType', 'surface', 'agentType'];

/** Leads each reference to a deleted element on to what has replaced it. */
export function followReplacements(project: Project): Visitor {
  const { replacements = [] } = project;
  if (!replacements.length) return {};
  return elementVisitor(REPLACED_KINDS, (reference, kind, holder) => {
    if (findReferred(elementsOf(project, kind), reference)) return reference;
    const latest = replacements.reduce<Reference>(
      (id, each) => (each.kind === kind && each.id === id ? each.by : id),
      reference,
    );
    // The ground passes to the other area type under that type's own rules, so rules about the old one just go.
    const isRule = kind === 'areaType' && (holder.kind === 'surface' || holder.kind === 'agentType');
    return isRule && latest !== reference ? null : latest;
  });
}
