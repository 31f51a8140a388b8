import type { DesktopBridge } from '../../../core/protocol/desktop.ts';

declare global {
  interface Window {
    polkuDesktop?: DesktopBridge;
  }
}

/** Electron's native dialogs and menus. Null in a browser, where the editor draws its own. */
export function desktopBridge(): DesktopBridge | null {
  return globalThis.window?.polkuDesktop ?? null;
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** While true, closing asks first: a browser by itself, and Electron through `onCloseRequest`. */
export function setUnsaved(unsaved: boolean): void {
  const desktop = desktopBridge();
  if (desktop) desktop.setUnsaved(unsaved);
  else if (unsaved) window.addEventListener('beforeunload', askBeforeLeaving);
  else window.removeEventListener('beforeunload', askBeforeLeaving);
}
