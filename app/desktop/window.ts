import os from 'node:os';
import path from 'node:path';
import { BrowserWindow, dialog, ipcMain, Menu, screen } from 'electron';
import type { MenuTable } from '../../core/protocol/desktop.ts';
import { ifPossible } from '../disk/disk.ts';
import { PACKAGE_FOLDER } from '../disk/installation.ts';
import { readStateFile, writeStateFile } from '../workspace/state-file.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { CHANNEL } from './channels.ts';
import { dialogFor, pickRequest } from './dialogs.ts';
import { FILE_PANEL_MENUS, macMenuBar, menuTable, textMenu } from './menu.ts';
import { CloseGuard, EDITOR_URL, isEditorFrame, SANDBOXED } from './policy.ts';
import { openingBounds, windowPlace } from './window-place.ts';

function onEditorMessage(channel: string, listener: (value: unknown) => void): void {
  ipcMain.on(channel, ({ senderFrame }, value) => {
    if (isEditorFrame(senderFrame)) listener(value);
  });
}

/** Returns a function that says whether a file panel is open, which has menus of its own. */
function serveMenus(window: BrowserWindow): (isPanelOpen: boolean) => void {
  window.webContents.on('context-menu', (_event, clicked) => {
    const items = textMenu(clicked);
    if (items.length) Menu.buildFromTemplate(items).popup({ window });
  });
  if (process.platform !== 'darwin') return () => {};

  const state = { menus: [] as MenuTable, isPanelOpen: false };
  const run = (id: string) => window.webContents.send(CHANNEL.menuCommand, id);
  const show = (change: Partial<typeof state>) => {
    const { menus, isPanelOpen } = Object.assign(state, change);
    Menu.setApplicationMenu(Menu.buildFromTemplate(macMenuBar(isPanelOpen ? FILE_PANEL_MENUS : menus, run)));
  };
  show({});
  onEditorMessage(CHANNEL.setMenu, (menus) => show({ menus: menuTable.parse(menus) }));
  return (isPanelOpen) => show({ isPanelOpen });
}

function serveDialogs(window: BrowserWindow, workspace: Workspace, setPanelOpen: (isOpen: boolean) => void): void {
  ipcMain.handle(CHANNEL.pickPaths, async ({ senderFrame }, request) => {
    if (!isEditorFrame(senderFrame)) return [];
    // Started from its icon, the app works in its own folder or the root, where nobody keeps a level.
    const { kind, options } = dialogFor(pickRequest.parse(request), workspace.defaultFolder(os.homedir()));
    setPanelOpen(true);
    try {
      if (kind === 'open') return (await dialog.showOpenDialog(window, options)).filePaths;
      const { canceled, filePath } = await dialog.showSaveDialog(window, options);
      return canceled ? [] : [filePath];
    } finally {
      setPanelOpen(false);
    }
  });
}

function guardUnsavedWork(window: BrowserWindow): void {
  const guard = new CloseGuard();
  const setUnsaved = (unsaved: unknown) => {
    guard.unsaved = unsaved === true;
    if (process.platform === 'darwin') window.setDocumentEdited(guard.unsaved);
  };
  onEditorMessage(CHANNEL.setUnsaved, setUnsaved);
  onEditorMessage(CHANNEL.closeWindow, () => {
    setUnsaved(false);
    window.close();
  });
  window.on('close', (event) => {
    if (!guard.mustAsk) return;
    event.preventDefault();
    window.webContents.send(CHANNEL.closeRequest);
  });
  window.on('unresponsive', () => {
    guard.responsive = false;
  });
  window.on('responsive', () => {
    guard.responsive = true;
  });
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    setUnsaved(false);
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: 'The editor has stopped.',
      detail: 'Unsaved work is offered back when it opens again.',
      buttons: ['Open again', 'Quit'],
    });
    guard.responsive = true;
    if (response === 0) window.reload();
    else window.close();
  });
}

/** The app's one window. `placeFile` remembers where it was. */
export function openWindow(workspace: Workspace, placeFile: string): BrowserWindow {
  const place = readStateFile(placeFile, windowPlace);
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    ...openingBounds(place, screens),
    minWidth: 800,
    minHeight: 520,
    title: 'Polku',
    backgroundColor: '#16181d',
    icon: path.join(PACKAGE_FOLDER, 'resources/icons/icon.png'),
    webPreferences: { ...SANDBOXED, preload: path.join(PACKAGE_FOLDER, 'dist/desktop/preload.cjs') },
  });
  if (place?.maximized) window.maximize();
  window.on('close', () => {
    ifPossible(() => writeStateFile(placeFile, { bounds: window.getNormalBounds(), maximized: window.isMaximized() }));
  });
  serveDialogs(window, workspace, serveMenus(window));
  guardUnsavedWork(window);
  window.loadURL(EDITOR_URL).catch((error) => dialog.showErrorBox('The editor could not be loaded', String(error)));
  return window;
}
