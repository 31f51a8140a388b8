import type { Project } from '../../../core/scene/project.ts';
import type { EditorStores } from '../../kernel/view/current.ts';

type ListName = 'agentTypes' | 'areaTypes' | 'surfaces';

/** Sets fields of one agent type, area type or surface, as one undo step. */
export function setFields<Name extends ListName>(
  { document }: EditorStores,
  label: string,
  list: Name,
  id: number,
  fields: Partial<Project[Name][number]>,
): void {
  document.edit(label, (project) => ({
    ...project,
    [list]: project[list].map((element) => (element.id === id ? { ...element, ...fields } : element)),
  }));
}
