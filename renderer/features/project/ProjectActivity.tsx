import { useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { Activity } from '../../ui/Activity.tsx';
import { exportsOf } from './export/exports.ts';

export function ProjectActivity() {
  const text = useEditorState(({ session }) => session.getState().activities.at(-1)?.text);
  const isExporting = useEditorState((editor) => exportsOf(editor).getState().running.length > 0);
  return text && <Activity text={text}>{isExporting && <CommandButton id="file.cancelExport" side="top" />}</Activity>;
}
