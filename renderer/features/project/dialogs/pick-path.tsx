import type { PickRequest } from '../../../../core/protocol/desktop.ts';
import type { Editor } from '../../../kernel/editor.ts';
import { desktopBridge } from '../../../kernel/host/desktop.ts';
import { PathDialog } from './PathDialog.tsx';

/** Asks for a file or folder: natively on the desktop, and from the host's listings in a browser. Null if cancelled. */
export async function pickPath({ dialogs }: Editor, request: PickRequest): Promise<string | null> {
  const desktop = desktopBridge();
  if (desktop) return desktop.pickPath(request);
  return (await dialogs.open<string>((close) => <PathDialog request={request} close={close} />)) ?? null;
}
