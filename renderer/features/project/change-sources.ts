// Commands that change which maps the project follows, or by which rules. Each is an update.
import { extensionOf, fileNameOf, folderOf } from '../../../core/formats/paths.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { askForRules } from '../import-rules/index.ts';
import { withActivity } from './activity.ts';
import { pickPath, pickPaths } from './dialogs/pick-path.tsx';
import { updateFromSource } from './sources.ts';

export async function addMaps(editor: Editor, purpose: 'map' | 'map-folder'): Promise<void> {
  const add = await pickPaths(editor, { purpose, several: purpose === 'map' });
  if (add.length) await updateFromSource(editor, { add }, { label: 'Add maps' });
}

async function presentSources(editor: Editor): Promise<string[]> {
  const isThere = (path: string) =>
    editor.host.listFolder(folderOf(path)).then(
      ({ entries }) => entries.some(({ name }) => name === fileNameOf(path)),
      () => false,
    );
  const paths = currentProject(editor).source?.paths ?? [];
  const found = await Promise.all(paths.map(isThere));
  return paths.filter((_, index) => found[index]);
}

/** Points to the first source that is missing or, if none is, to another copy of the first. */
export async function locateSource(editor: Editor): Promise<void> {
  const present = await presentSources(editor);
  const { source, scenes } = currentProject(editor);
  const from = source?.paths.find((path) => !present.includes(path)) ?? present[0];
  const isFile = extensionOf(from) !== '' || scenes.some((scene) => scene.source?.path === from);
  const to = await pickPath(editor, { purpose: isFile ? 'map' : 'map-folder', title: `Locate ${fileNameOf(from)}` });
  if (to) await updateFromSource(editor, { move: { from, to } }, { label: 'Locate source' });
}

export async function editImportRules(editor: Editor): Promise<void> {
  const { rules = [] } = currentProject(editor).source ?? {};
  const paths = await presentSources(editor);
  if (!paths.length) throw new Error("The project's source is not there. File > Locate source points to it again.");
  // The dialog tries the rules on the bare maps. Some maps can be read only with their rules, though.
  const read = () => editor.host.previewImport(paths).catch(() => editor.host.previewImport(paths, rules));
  const preview = await withActivity(editor, 'Reading', read);
  if (!preview) throw new Error(`${paths[0]} holds no maps any more.`);
  await askForRules(editor, {
    preview,
    rules,
    async apply(chosen) {
      await updateFromSource(editor, { rules: chosen }, { label: 'Change import rules' });
      return true;
    },
  });
}
