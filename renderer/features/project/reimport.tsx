import { fileNameOf } from '../../../core/formats/paths.ts';
import type { ReadProject } from '../../../core/protocol/calls.ts';
import type { Project } from '../../../core/scene/project.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { withScene } from '../../kernel/document/starter.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { askForRules } from '../import-rules/index.ts';
import { currentFiles, withActivity } from './activity.ts';

const REPLACES = 'Importing replaces every scene and tileset, with what was drawn on them here. Undo brings them back.';

/** Lists of scenes and tilesets that are unchanged since their import. Replacing them loses no work. */
const untouched = new WeakSet<object>();

export function noteImported({ scenes, tilesets }: Project): void {
  untouched.add(scenes).add(tilesets);
}

const holdsWork = ({ scenes, tilesets }: Project) => !untouched.has(scenes) || !untouched.has(tilesets);

/** Describes what an import treated as solid. If nothing was, the import's warnings say so. */
export function solidsOf({ report }: Pick<ReadProject, 'report'>): string[] {
  return report?.solids.length ? [`Taken as solid: ${report.solids.join(', ')}.`] : [];
}

function apply(editor: Editor, read: ReadProject): void {
  const files = currentFiles(editor);
  noteImported(read.project);
  editor.tools.cancel();
  editor.document.edit('Import again', () => withScene(read.project));
  editor.images.readFrom((path) => files.readImage(path));
  tellOutcome(editor, read);
}

function tellOutcome(editor: Editor, read: ReadProject): void {
  const title = `Imported ${fileNameOf(read.project.source?.paths[0] ?? read.project.name)}`;
  editor.notices.show(read.warnings.length ? 'warning' : 'success', title, [...solidsOf(read), ...read.warnings]);
}

/** The user can edit while the source is read, and those edits must not be dropped in silence. */
async function readSource(editor: Editor): Promise<ReadProject> {
  const project = currentProject(editor);
  const read = await withActivity(editor, 'Importing', () => currentFiles(editor).reimport(project));
  if (currentProject(editor) !== project) throw new Error('The project changed while the map was read. Try again.');
  return read;
}

export async function importAgain(editor: Editor): Promise<void> {
  const question = { title: 'Import the map again?', message: REPLACES, danger: 'Import again' };
  if (holdsWork(currentProject(editor)) && !(await askChoice(editor, question))) return;
  apply(editor, await readSource(editor));
}

export async function editImportRules(editor: Editor): Promise<void> {
  const { paths = [], rules = [] } = currentProject(editor).source ?? {};
  // The dialog tries the rules on the bare maps. Some maps can be read only with their rules, though.
  const read = () => editor.host.previewImport(paths).catch(() => editor.host.previewImport(paths, rules));
  const preview = await withActivity(editor, 'Reading', read);
  if (!preview) throw new Error(`${paths[0]} holds no maps any more.`);
  await askForRules(editor, {
    preview,
    rules,
    caution: holdsWork(currentProject(editor)) ? REPLACES : undefined,
    async apply(chosen) {
      apply(editor, await currentFiles(editor).reimport(currentProject(editor), chosen));
      return true;
    },
  });
}
