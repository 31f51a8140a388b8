// Updates of the open project from the maps that it follows. Each is one undo step.
import type { UpdateRequest } from '../../../core/formats/sources/update.ts';
import { mergeProjects } from '../../../core/scene/merge/merge.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { ProjectFiles } from '../../kernel/host/project-files.ts';
import { messageOf } from '../../kernel/notices.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { showMergeReport } from '../merge-report/index.ts';
import { currentFiles, withActivity } from './activity.ts';
import { gestureEnd } from './gesture-end.ts';

interface Updating {
  /** Completes "Undo …". */
  label?: string;
  /** Does nothing where the sources have changed in no way that shows. */
  isAutomatic?: boolean;
}

/** By project, the update that runs or waits last. */
const queues = new WeakMap<ProjectFiles, Promise<unknown>>();

async function readAndApply(editor: Editor, files: ProjectFiles, request: UpdateRequest, updating: Updating) {
  const { label = 'Update from source', isAutomatic } = updating;
  const isOpen = () => editor.session.getState().files === files;
  while (editor.document.getState().gesture) await gestureEnd(editor);
  const sent = currentProject(editor);
  if (!isOpen() || (isAutomatic && !sent.source)) return;
  const { project, changes, warnings, missing } = await withActivity(editor, 'Reading the source', () =>
    files.update(sent, request),
  );
  while (editor.document.getState().gesture) await gestureEnd(editor);
  if (!isOpen()) return;
  const advice = missing.length ? ['File > Locate source points to it again.'] : [];
  // A fault that the artists leave as it is would otherwise come up at each of their saves.
  const told = new Set(isAutomatic ? editor.notices.getState().log.flatMap(({ details }) => details) : []);
  const news = warnings.filter((warning) => !told.has(warning));
  if (isAutomatic && !changes.length) {
    const title = missing.length ? 'A source is missing' : 'The source has warnings';
    if (news.length && (missing.length || project !== sent))
      editor.notices.show('warning', title, [...news, ...advice]);
    return;
  }
  // The user may have edited while the source was read.
  const edit = isAutomatic ? editor.document.editKeepingRedo : editor.document.edit;
  edit(label, (current) => mergeProjects(sent, current, project).project);
  showMergeReport(editor, 'Updated from source', changes, [...news, ...advice]);
}

export function updateFromSource(editor: Editor, request: UpdateRequest = {}, updating: Updating = {}): Promise<void> {
  const files = currentFiles(editor);
  const update = () => readAndApply(editor, files, request, updating);
  const queued = (queues.get(files) ?? Promise.resolve()).then(update, update);
  queues.set(files, queued);
  return queued;
}

/** For when a source may have changed, though the user has not asked. */
export async function followSources(editor: Editor, files: ProjectFiles): Promise<void> {
  if (editor.session.getState().files !== files) return;
  await updateFromSource(editor, {}, { isAutomatic: true }).catch((error) =>
    editor.notices.show('warning', 'The source could not be read', [
      messageOf(error),
      'The project is as it was. If the source has moved, use File > Locate source.',
    ]),
  );
}
