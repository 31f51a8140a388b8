import { fileNameOf } from '../../../core/formats/paths.ts';
import type { RecoveryOffer } from '../../../core/protocol/calls.ts';
import type { ImportRule } from '../../../core/scene/import-rules.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { isDirty } from '../../kernel/document/document.ts';
import { starterProject, withScene } from '../../kernel/document/starter.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { Host, OpenProject } from '../../kernel/host/host.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { resetViewForProject } from '../../kernel/view/view.ts';
import { formatTime } from '../../ui/format.ts';
import { askForRules } from '../import-rules/index.ts';
import { withActivity } from './activity.ts';
import { pickPaths } from './dialogs/pick-path.tsx';
import { cancelExports, rehearseExport } from './export/export.tsx';
import { exportsOf } from './export/exports.ts';
import { loadImages } from './load-images.ts';
import { askAboutUnsaved } from './save.ts';

interface Opening {
  /** False for work that is not on disk yet. */
  saved?: boolean;
}

/** Puts another project, or the start screen, in place of the open one. */
function show(editor: Editor, opened: OpenProject | null, { saved = true }: Opening = {}): void {
  const left = editor.session.getState().files;
  const leftFiles = async () => {
    await left?.dropRecovery();
    await left?.close();
  };
  editor.tools.cancel();
  editor.dialogs.cancelAll();
  cancelExports(editor);
  editor.session.setState({ files: opened?.files ?? null });
  exportsOf(editor).setState({ target: null });
  editor.images.readFrom(async (path) => (await opened?.files.readImage(path)) ?? null);
  if (opened) loadImages(editor, opened.project);
  editor.document.load(opened ? withScene(opened.project) : starterProject(), { saved });
  resetViewForProject(editor.view);
  leftFiles().catch((error) => editor.notices.fail('The last project could not be closed', error));
  if (!opened) return;
  rehearseExport(editor, opened.files);
  const { project, report, warnings } = opened;
  // If nothing was taken as solid, the import's warnings say so.
  const solids = report?.solids.length ? [`Taken as solid: ${report.solids.join(', ')}.`] : [];
  const details = [...solids, ...warnings, ...(report ? ['File > Import rules changes what blocks.'] : [])];
  if (warnings.length) editor.notices.show('warning', `"${project.name}" opened with warnings`, details);
  else if (report) editor.notices.show('success', `Imported "${project.name}"`, details);
  if (opened.isEditedElsewhere) {
    editor.notices.show('warning', 'This project is being edited elsewhere', [
      'Another tab or editor has unsaved changes to it. They do not show here until it saves.',
    ]);
  }
  if (opened.recoveries.length) {
    offerRecovery(editor, opened.recoveries[0]).catch((error) =>
      editor.notices.fail('The unsaved work could not be restored', error),
    );
  }
}

/** Discarded work cannot be recovered, so this asks first. */
export async function askAndDiscard(
  editor: Editor,
  { id, projectName, time }: Omit<RecoveryOffer, 'origin'>,
): Promise<void> {
  const message = `The changes of ${formatTime(time)} to "${projectName}" will be lost for good.`;
  if (await askChoice(editor, { title: 'Discard the unsaved work?', message, danger: 'Discard' }))
    await editor.host.discardRecovery(id).catch((error) => editor.notices.fail('The work was not discarded', error));
}

async function offerRecovery(editor: Editor, { id, projectName, time }: RecoveryOffer): Promise<void> {
  const choice = await askChoice(editor, {
    title: 'Restore unsaved work?',
    message: `Polku closed before the changes of ${formatTime(time)} to "${projectName}" were saved.`,
    cancel: 'Not now',
    danger: 'Discard',
    primary: 'Restore',
  });
  if (choice === 'primary') await restore(editor, id);
  if (choice === 'danger') await askAndDiscard(editor, { id, projectName, time });
}

/** The open project stays as it is unless the other one opens. */
async function replaceWith(
  editor: Editor,
  name: string,
  read: () => Promise<OpenProject>,
  opening?: Opening,
): Promise<void> {
  if (!(await askAboutUnsaved(editor))) return;
  const [{ files }, settled] = [editor.session.getState(), currentProject(editor)];
  try {
    const opened = await withActivity(editor, 'Opening', async () => {
      // Otherwise the discarded work would be offered for recovery when the same project is opened again.
      await files?.dropRecovery().catch(() => {});
      return read();
    });
    if (editor.tools.getState().hasUnfinishedShape) editor.tools.finish();
    if (currentProject(editor) === settled || !isDirty(editor.document.getState()))
      return show(editor, opened, opening);
    // The user edited while the project was read.
    // Ask about those edits, and read again in case saving changes the files.
    await opened.files.close();
  } catch (error) {
    editor.notices.fail(`${name} could not be opened`, error);
    // The unsaved work stays open after all, so it needs its backup again.
    if (isDirty(editor.document.getState())) await files?.keepRecovery(currentProject(editor)).catch(() => {});
    return;
  }
  await replaceWith(editor, name, read, opening);
}

export function beginWith(editor: Editor, { opened, error }: Awaited<ReturnType<Host['start']>>): void {
  if (opened) show(editor, opened);
  if (error) editor.notices.show('error', 'The project could not be opened', [error]);
}

export const openPath = (editor: Editor, path: string) =>
  replaceWith(editor, fileNameOf(path), () => editor.host.open(path));

export const openSample = (editor: Editor, name: string) =>
  replaceWith(editor, name, () => editor.host.openSample(name));

export const openNew = (editor: Editor) =>
  replaceWith(editor, 'A new project', () => editor.host.create(starterProject()));

export const restore = (editor: Editor, id: string) =>
  replaceWith(editor, 'The unsaved work', () => editor.host.restore(id), { saved: false });

export async function chooseAndOpen(editor: Editor, purpose: 'project' | 'map' | 'map-folder'): Promise<void> {
  const paths = await pickPaths(editor, { purpose, several: purpose === 'map' });
  const [path] = paths;
  if (!path) return;
  const name = fileNameOf(path);
  const preview = await withActivity(editor, 'Reading', () => editor.host.previewImport(paths)).catch((error) =>
    editor.notices.fail(`${name} could not be opened`, error),
  );
  if (preview === null) await openPath(editor, path);
  if (!preview) return;
  const apply = async (rules: ImportRule[]) => {
    const { files } = editor.session.getState();
    await replaceWith(editor, name, () => editor.host.open(paths, rules));
    return editor.session.getState().files !== files;
  };
  await askForRules(editor, { preview, rules: [], apply });
}

export async function closeProject(editor: Editor): Promise<void> {
  if (await askAboutUnsaved(editor)) show(editor, null);
}
