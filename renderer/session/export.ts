import { EXPORT_FORMATS, exportFormatOf } from '../../core/formats/export.ts';
import { fileNameOf, safeFileStem } from '../../core/formats/paths.ts';
import { imagePaths } from '../../core/scene/images.ts';
import type { Project, ProjectBundle } from '../../core/scene/project.ts';
import { pickPath } from '../dialogs/pick-path.tsx';
import { currentProject } from '../document/current.ts';
import type { Editor } from '../editor/editor.ts';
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

/** Bakes every scene and writes the export. Its outcome is told as a notice. Resolves to whether it was written. */
export async function exportTo(editor: Editor, target: string): Promise<boolean> {
  const [files, project, name] = [currentFiles(editor), currentProject(editor), fileNameOf(target)];
  try {
    exportFormatOf(name);
    await withActivity(editor, 'Exporting', async () => {
      const { files: output, warnings } = await exportInWorker(await withImages(project, files), name);
      await files.writeExport(target, output);
      editor.notices.show(warnings.length ? 'warning' : 'success', `Exported ${name}`, [target, ...warnings]);
    });
    return true;
  } catch (error) {
    editor.notices.fail(`${name} was not exported`, error);
    return false;
  }
}

export async function exportAs(editor: Editor): Promise<void> {
  const { files, exportTarget } = editor.session.getState();
  const target = await pickPath(editor, {
    purpose: 'export',
    suggestion: exportTarget ?? safeFileStem(currentProject(editor).name) + EXPORT_FORMATS[0].extension,
    filters: EXPORT_FORMATS.map(({ title, extension }) => ({ name: title, extensions: [extension.slice(1)] })),
  });
  if (!target || !(await exportTo(editor, target))) return;
  if (editor.session.getState().files === files) editor.session.setState({ exportTarget: target });
}

/** Asks where only the first time. */
export async function exportAgain(editor: Editor): Promise<void> {
  const { exportTarget } = editor.session.getState();
  await (exportTarget ? exportTo(editor, exportTarget) : exportAs(editor));
}
