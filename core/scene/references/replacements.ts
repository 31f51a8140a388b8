import type { Project, Replacement } from '../project.ts';
import { elementsOf } from './elements.ts';
import { type ElementKind, findReferred, type Reference } from './reference.ts';
import type { Visitor } from './visitor.ts';

export const REPLACED_KINDS: readonly Replacement['kind'][] = ['areaType', 'surface', 'agentType'];

/** The element itself, or the end of its chain of replacements, which a merge may have left in any order. */
export function replacementOf(project: Project, kind: ElementKind, reference: Reference): Reference {
  const seen = new Set<Reference>();
  let latest = reference;
  while (!seen.has(latest) && !findReferred(elementsOf(project, kind), latest)) {
    seen.add(latest);
    latest = project.replacements?.find((each) => each.kind === kind && each.id === latest)?.by ?? latest;
  }
  return latest;
}

/** Leads each reference to a deleted element on to what has replaced it. */
export function followReplacements(project: Project): Visitor {
  if (!project.replacements?.length) return {};
  const visitor: Visitor = {};
  for (const kind of REPLACED_KINDS)
    visitor[kind] = (reference, holder) => {
      const latest = replacementOf(project, kind, reference);
      // The ground passes to the other area type under that type's own rules, so rules about the old one just go.
      const isRule = kind === 'areaType' && (holder.kind === 'surface' || holder.kind === 'agentType');
      return isRule && latest !== reference ? null : latest;
    };
  return visitor;
}
