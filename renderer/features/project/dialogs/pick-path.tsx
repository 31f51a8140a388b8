import { extensionOf, folderOf, joinPath, stemOf } from '../../../../core/formats/paths.ts';
import type { PickRequest } from '../../../../core/protocol/desktop.ts';
import { askChoice } from '../../../kernel/controls/ask-choice.tsx';
import type { Editor } from '../../../kernel/editor.ts';
import { desktopBridge } from '../../../kernel/host/desktop.ts';
import { fileNameProblem } from './file-name-problem.ts';
import { PathDialog } from './PathDialog.tsx';

/** Asks for files or a folder: natively on the desktop, and from the host's listings in a browser. None if cancelled. */
export async function pickPaths(editor: Editor, request: PickRequest): Promise<string[]> {
  const desktop = desktopBridge();
  if (!desktop)
    return (await editor.dialogs.open<string[]>((close) => <PathDialog request={request} close={close} />)) ?? [];
  const paths = await desktop.pickPaths(request);
  // Some systems' dialogs take any name, whatever their filter.
  const message = paths.length > 0 && fileNameProblem(request, paths[0]);
  if (!message) return paths;
  const again = await askChoice(editor, { title: 'Choose another name', message, primary: 'Choose file…' });
  const suggestion = joinPath(folderOf(paths[0]), stemOf(paths[0]) + extensionOf(request.suggestion ?? ''));
  return again ? pickPaths(editor, { ...request, suggestion }) : [];
}

export async function pickPath(editor: Editor, request: PickRequest): Promise<string | null> {
  return (await pickPaths(editor, request)).at(0) ?? null;
}
