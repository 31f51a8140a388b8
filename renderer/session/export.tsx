import { EXPORT_FORMATS, exportFormatOf } from '../../core/formats/export.ts';
import { extensionOf, fileNameOf, safeFileStem } from '../../core/formats/paths.ts';
import { imagePaths } from '../../core/scene/images.ts';
import type { Project, ProjectBundle } from '../../core/scene/project.ts';
import { type ExportChoice, ExportDialog } from '../dialogs/ExportDialog.tsx';
import { pickPath } from '../dialogs/pick-path.tsx';
import { currentProject } from '../document/current.ts';
import type { Editor, ExportTarget } from '../editor/editor.ts';
import type { ProjectFiles } from '../host/project-files.ts';
import { exportInWorker } from '../worker/export-in-worker.ts';
import { currentFiles, withActivity } from './activity.ts';

async function withImages(project: Project, files: ProjectFiles): Promise<ProjectBundle> {
  const images = new Map<string, Uint8Array>();
  for (const path of imagePaths(project)) {
    const bytes = await files.readImage(path);
    if (bytes) images.set(path, bytes);
  }
  return { project, images, warnings: [] };
}

/** Bakes and writes an export, and tells its outcome. Resolves to its path from the project's folder, or null. */
export async function exportTo(editor: Editor, { path, sceneId }: ExportTarget): Promise<string | null> {
  const [files, project, name] = [currentFiles(editor), currentProject(editor), fileNameOf(path)];
  try {
    exportFormatOf(name);
    const scene = project.scenes.find(({ id }) => id === sceneId)?.name;
    if (sceneId !== undefined && scene === undefined) throw new Error('Its scene has been deleted. Use Export as.');
    return await withActivity(editor, 'Exporting', async (showDetail) => {
      const bundle = await withImages(project, files);
      const { files: output, warnings } = await exportInWorker(bundle, name, scene, ({ stage, share }) =>
        showDetail(stage.toLowerCase() + (share === undefined ? '' : ` ${Math.floor(100 * share)}%`)),
      );
      const { written, relativeTarget } = await files.writeExport(path, output);
      editor.notices.show(warnings.length ? 'warning' : 'success', `Exported ${name}`, [...warnings, ...written]);
      return relativeTarget;
    });
  } catch (error) {
    editor.notices.fail(`${name} was not exported`, error);
    return null;
  }
}

export async function exportAs(editor: Editor): Promise<void> {
  const { files, exportTarget: last } = editor.session.getState();
  const { name, exportOnSave, scenes } = currentProject(editor);
  const formatOf = (path = '') => EXPORT_FORMATS.find(({ extension }) => extension === extensionOf(path));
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
    suggestion: last && extensionOf(last.path) === extension ? last.path : safeFileStem(name) + extension,
    filters: [{ name: exportFormatOf(`level${extension}`).title, extensions: [extension.slice(1)] }],
  });
  if (!picked) return;
  const target = { path: picked, sceneId };
  const written = await exportTo(editor, target);
  if (!written || editor.session.getState().files !== files) return;
  editor.session.setState({ exportTarget: target });
  if (onSave && written !== exportOnSave)
    editor.document.edit('Export on save', (project) => ({ ...project, exportOnSave: written }));
}

/** Asks how and where only the first time. */
export async function exportAgain(editor: Editor): Promise<void> {
  const { files, exportTarget } = editor.session.getState();
  const path = files?.untitled ? undefined : currentProject(editor).exportOnSave;
  const target = exportTarget ?? (path && { path });
  await (target ? exportTo(editor, target) : exportAs(editor));
}
