import { EXPORT_FORMATS, exportFormatOf } from '../../../../core/formats/export.ts';
import { extensionOf, fileNameOf, isAbsolutePath, joinPath, safeFileStem } from '../../../../core/formats/paths.ts';
import { imagePaths } from '../../../../core/scene/images.ts';
import type { Project, ProjectBundle } from '../../../../core/scene/project.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { ProjectFiles } from '../../../kernel/host/project-files.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { currentFiles, withActivity } from '../activity.ts';
import { type ExportChoice, ExportDialog } from '../dialogs/ExportDialog.tsx';
import { pickPath } from '../dialogs/pick-path.tsx';
import { exportInWorker, stopIdleWorker } from './export-in-worker.ts';
import { type ExportTarget, exportsOf } from './exports.ts';
import { writeOrAsk } from './write-or-ask.ts';

async function withImages(project: Project, files: ProjectFiles): Promise<ProjectBundle> {
  const read = await Promise.all(
    [...imagePaths(project)].map(async (path) => ({ path, bytes: await files.readImage(path) })),
  );
  const images = new Map(read.flatMap(({ path, bytes }) => (bytes ? [[path, bytes] as const] : [])));
  return { project, images, warnings: [] };
}

/** The abort reason when a newer export has the same file. The older one could finish last and overwrite it. */
const SUPERSEDED = Symbol('overtaken');

/** Stops the export that `rehearseExport` has started. */
let rehearsal: AbortController | undefined;

export function cancelExports(editor: Editor): void {
  rehearsal?.abort();
  for (const { stop } of exportsOf(editor).getState().running) stop.abort();
  stopIdleWorker();
}

/** Lists the export as running during `work`, so that the user can stop it. */
async function whileListed<Result>(editor: Editor, file: string, stop: AbortController, work: () => Promise<Result>) {
  rehearsal?.abort();
  for (const earlier of exportsOf(editor).getState().running) if (earlier.file === file) earlier.stop.abort(SUPERSEDED);
  exportsOf(editor).setState(({ running }) => ({ running: [...running, { file, stop }] }));
  try {
    return await work();
  } finally {
    exportsOf(editor).setState(({ running }) => ({ running: running.filter((each) => each.stop !== stop) }));
  }
}

/** Bakes and writes an export, and reports the result. Resolves to its path relative to the project, or null. */
export async function exportTo(
  editor: Editor,
  { path, sceneId }: ExportTarget,
  project = currentProject(editor),
): Promise<string | null> {
  const [files, name, stop] = [currentFiles(editor), fileNameOf(path), new AbortController()];
  const { origin } = files;
  const file = origin.kind === 'folder' && !isAbsolutePath(path) ? joinPath(origin.path, path) : path;
  try {
    exportFormatOf(name);
    const scene = project.scenes.find(({ id }) => id === sceneId)?.name;
    if (sceneId !== undefined && scene === undefined) throw new Error('Its scene has been deleted. Use Export as.');
    const { files: output, warnings } = await whileListed(editor, file, stop, () =>
      withActivity(editor, 'Exporting', async (showDetail) =>
        exportInWorker(stop.signal, await withImages(project, files), file, scene, files.cache, ({ stage, share }) =>
          showDetail(stage.toLowerCase() + (share === undefined ? '' : ` ${Math.floor(100 * share)}%`)),
        ),
      ),
    );
    const { written, relativeTarget } = await writeOrAsk(editor, files, path, output);
    editor.notices.show(warnings.length ? 'warning' : 'success', `Exported ${name}`, [...warnings, ...written]);
    return relativeTarget;
  } catch (error) {
    if (!stop.signal.aborted) editor.notices.fail(`${name} was not exported`, error);
    else if (stop.signal.reason !== SUPERSEDED)
      editor.notices.show('warning', `${name} was not exported`, ['The export was cancelled, and wrote nothing.']);
    return null;
  }
}

/** Long enough that opening a project, and the first checks of its scenes, come first. */
const REHEARSE_AFTER_MILLISECONDS = 2000;

/** Runs the export on save once without writing it. The first real one then finds its worker and the cache ready. */
export function rehearseExport(editor: Editor, files: ProjectFiles): void {
  setTimeout(async () => {
    const [project, stop] = [currentProject(editor), new AbortController()];
    const path = project.exportOnSave;
    if (!path || files.untitled || editor.session.getState().files !== files) return;
    if (exportsOf(editor).getState().running.length) return;
    rehearsal = stop;
    const run = async () =>
      exportInWorker(stop.signal, await withImages(project, files), path, undefined, files.cache, () => {});
    // The real export reports any fault.
    await run().catch(() => {});
  }, REHEARSE_AFTER_MILLISECONDS);
}

export async function exportAs(editor: Editor): Promise<void> {
  const { files } = editor.session.getState();
  const last = exportsOf(editor).getState().target;
  const { name, exportOnSave, scenes } = currentProject(editor);
  const formatOf = (path = '') => EXPORT_FORMATS.find(({ extension }) => path.toLowerCase().endsWith(extension));
  const first = {
    extension: (formatOf(last?.path ?? exportOnSave) ?? EXPORT_FORMATS[0]).extension,
    sceneId: scenes.find(({ id }) => id === last?.sceneId)?.id,
    onSave: false,
  };
  const choice = await editor.dialogs.open<ExportChoice>((close) => <ExportDialog first={first} close={close} />);
  if (!choice) return;
  const { extension, sceneId, onSave } = choice;
  const picked = await pickPath(editor, {
    purpose: 'export',
    suggestion: last && formatOf(last.path)?.extension === extension ? last.path : safeFileStem(name) + extension,
    filters: [
      { name: exportFormatOf(`level${extension}`).title, extensions: [extensionOf(`level${extension}`).slice(1)] },
    ],
  });
  if (!picked) return;
  const target = { path: picked, sceneId };
  const written = await exportTo(editor, target);
  if (!written || editor.session.getState().files !== files) return;
  exportsOf(editor).setState({ target });
  if (onSave && written !== exportOnSave)
    editor.document.edit('Export on save', (project) => ({ ...project, exportOnSave: written }));
}

/** Asks how and where only the first time. */
export async function exportAgain(editor: Editor): Promise<void> {
  const { files } = editor.session.getState();
  const path = files?.untitled ? undefined : currentProject(editor).exportOnSave;
  const target = exportsOf(editor).getState().target ?? (path && { path });
  await (target ? exportTo(editor, target) : exportAs(editor));
}
