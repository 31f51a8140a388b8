import type { Project } from '../../../core/scene/project.ts';
import type { EditorStores } from '../view/current.ts';

/** An edit that may be refused, as for a name that is taken. The user is told why. Returns whether it was made. */
export function tryEdit({ document, notices }: EditorStores, label: string, change: (project: Project) => Project) {
  try {
    document.edit(label, change);
    return true;
  } catch (error) {
    notices.fail(`Could not ${label.toLowerCase()}`, error);
    return false;
  }
}
