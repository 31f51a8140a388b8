// After Save as, an export inside the project's folder goes with the project. One outside, in the game, stays put.
import { isAbsolutePath, joinPath, relativePath } from '../../../../core/formats/paths.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { withFields } from '../../../../core/scene/sharing.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { exportsOf } from './exports.ts';

/** Where the export at `path` belongs once the project of the folder `from` is saved in `to`. */
function movedFile(path: string, from: string, to: string): string {
  const relative = relativePath(from, joinPath(from, path));
  return joinPath(relative.startsWith('../') ? from : to, relative);
}

export function withExportMoved(project: Project, from: string, to: string): Project {
  const path = project.exportOnSave;
  if (!path || isAbsolutePath(path) || path.startsWith('~/')) return project;
  return withFields(project, { exportOnSave: relativePath(to, movedFile(path, from, to)) });
}

/** Does the same for the file that the Export command writes again. */
export function moveLastExport(editor: Editor, from: string, to: string): void {
  const { target } = exportsOf(editor).getState();
  if (target) exportsOf(editor).setState({ target: { ...target, path: movedFile(target.path, from, to) } });
}
