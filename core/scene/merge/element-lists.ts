import { npcRulesOf } from '../npcs/behaviours.ts';
import type { Project } from '../project.ts';
import type { ElementKind, Named } from '../references/reference.ts';

/** The project with another list in place of `elementsOf(project, kind)`. */
export function withElements(project: Project, kind: ElementKind, elements: readonly Named[]): Project {
  const [key, rules] = [`${kind}s`, npcRulesOf(project)];
  return key in rules ? { ...project, npcs: { ...rules, [key]: elements } } : { ...project, [key]: elements };
}
