import type { PickRequest } from '../../../../core/protocol/desktop.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { desktopBridge } from '../../../kernel/host/desktop.ts';
import { PathDialog } from './PathDialog.tsx';

/** Asks for files or a folder: natively on the desktop, and from the host's listings in a browser. None if cancelled. */
export async function pickPaths({ dialogs }: Editor, request: PickRequest): Promise<string[]> {
  const desktop = desktopBridge();
  if (desktop) return desktop.pickPaths(request);
  return (await dialogs.open<string[]>((close) => <PathDialog request={request} close={close} />)) ?? [];
}

export async function pickPath(editor: Editor, request: PickRequest): Promise<string | null> {
  return (await pickPaths(editor, request)).at(0) ?? null;
}
