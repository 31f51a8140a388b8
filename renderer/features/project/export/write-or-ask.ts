import type { OutputFile } from '../../../../core/formats/files.ts';
import { counted } from '../../../../core/formats/text.ts';
import type { AnswerOf } from '../../../../core/protocol/calls.ts';
import { askChoice } from '../../../kernel/controls/ask-choice.tsx';
import type { Editor } from '../../../kernel/editor.ts';
import { HostError } from '../../../kernel/host/connection.ts';
import type { ProjectFiles } from '../../../kernel/host/project-files.ts';

/** Writes an export, but first asks about the files that it would replace and that the user has not named. */
export async function writeOrAsk(
  editor: Editor,
  files: ProjectFiles,
  target: string,
  output: OutputFile[],
  replace: string[] = [],
): Promise<AnswerOf<'writeExport'>> {
  try {
    return await files.writeExport(target, output, replace);
  } catch (error) {
    if (!(error instanceof HostError && error.code === 'in-the-way')) throw error;
    const choice = await askChoice(editor, {
      title: `Replace ${counted(error.files.length, 'other file')}?`,
      message: 'The export needs these names too. No export on this computer wrote what the files hold now.',
      items: error.files,
      danger: 'Replace',
    });
    if (choice !== 'danger') throw new Error('It would have replaced other files, so it wrote nothing.');
    return writeOrAsk(editor, files, target, output, [...error.files]);
  }
}
