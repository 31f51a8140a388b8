import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../renderer/kernel/host/connection.ts';
import { Host } from '../../renderer/kernel/host/host.ts';
import { roomFiles } from '../testing/maps.ts';
import { scratch } from '../testing/scratch.ts';
import { CHANNEL } from './channels.ts';
import { isPrevented, standInElectron } from './testing/stand-in-electron.ts';

const EDITOR = { senderFrame: { url: 'polku://editor/', parent: null } };
const STRANGER = { senderFrame: { url: 'https://other.test/', parent: null } };

async function launch({ root = scratch(roomFiles()), args = [], isFirstInstance, beforeReady, platform } = {}) {
  const electron = standInElectron({ isFirstInstance });
  const { argv } = process;
  const system = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform ?? process.platform);
  onTestFinished(() => {
    process.argv = argv;
    system.mockRestore();
    vi.unstubAllEnvs();
  });
  process.argv = ['polku', ...args];
  vi.stubEnv('POLKU_HOME', `${root}/home`);
  vi.resetModules();
  vi.doMock('electron', () => electron);
  await import('./main.ts');
  beforeReady?.(electron.app);
  electron.app.emit('ready');
  await new Promise(setImmediate);
  const serve = async (url, options) => electron.protocol.handle.mock.calls[0][1](new Request(url, options));
  const host = new Host(new Connection('polku://editor/', serve));
  return { ...electron, root, window: electron.windows[0], serve, host };
}

test('the window is sandboxed, and is denied permissions, navigation and new windows', async () => {
  const { window, session, serve } = await launch();
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(window.loadURL).toHaveBeenCalledWith('polku://editor/');
  const isDenied = (url) => isPrevented(window.webContents, 'will-frame-navigate', { url });
  expect(['file:///a.png', 'polku://editor/api/events/1', 'polku://editor/'].map(isDenied)).toEqual([
    true,
    true,
    false,
  ]);
  expect(window.webContents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });
  const answer = vi.fn();
  session.defaultSession.setPermissionRequestHandler.mock.calls[0][0](null, 'media', answer);
  expect(answer).toHaveBeenCalledWith(false);
  expect((await serve('polku://other/index.html')).status).toBe(403);
});

test('a file from the command line, or from the Finder before the app is ready, opens and becomes recent', async () => {
  const root = scratch(roomFiles());
  const map = path.join(root, 'room.tmj');
  for (const way of [{ args: [map] }, { beforeReady: (app) => isPrevented(app, 'open-file', {}, map) }]) {
    const { host, app } = await launch({ root, ...way });
    expect((await host.start()).opened.project.name).toBe('room');
    expect(app.addRecentDocument).toHaveBeenCalledWith(map);
  }
});

test('a second instance hands its file to the first and quits', async () => {
  const map = path.resolve('room.tmj');
  const [first, second] = [await launch(), await launch({ args: ['room.tmj'], isFirstInstance: false })];
  expect([second.windows, second.app.quit.mock.calls]).toEqual([[], [[]]]);
  first.app.emit('second-instance', {}, [], '', second.app.requestSingleInstanceLock.mock.calls[0][0]);
  expect(first.window.webContents.send).toHaveBeenCalledWith(CHANNEL.openRequest, map);
  expect(first.window.focus).toHaveBeenCalled();
});

test('with unsaved work the page is asked before closing, and only the page can answer', async () => {
  const { window, ipcMain } = await launch();
  ipcMain.emit(CHANNEL.setUnsaved, EDITOR, true);
  window.close();
  ipcMain.emit(CHANNEL.closeWindow, STRANGER);
  expect([window.closed, window.webContents.send.mock.calls]).toEqual([false, [[CHANNEL.closeRequest]]]);
  ipcMain.emit(CHANNEL.closeWindow, EDITOR);
  expect(window.closed).toBe(true);
});

test('a page that hangs can be closed, and one that crashes can be opened again', async () => {
  const { window, ipcMain, dialog } = await launch();
  ipcMain.emit(CHANNEL.setUnsaved, EDITOR, true);
  window.emit('unresponsive');
  window.close();
  expect(window.closed).toBe(true);
  dialog.showMessageBox.mockResolvedValue({ response: 0 });
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
  await vi.waitFor(() => expect(window.reload).toHaveBeenCalled());
});

test('the window is remembered', async () => {
  const { root, window } = await launch();
  const bounds = { x: 30, y: 40, width: 900, height: 600 };
  window.getNormalBounds.mockReturnValue(bounds);
  window.isMaximized.mockReturnValue(true);
  window.close();
  const again = (await launch({ root })).window;
  expect(again.options).toMatchObject(bounds);
  expect(again.maximize).toHaveBeenCalled();
});

const command = (id, rest) => ({ kind: 'command', id, label: id, enabled: true, ...rest });
const MENUS = [
  { label: 'Edit', entries: [command('Rock & roll', { keys: 'Ctrl+Shift+ArrowUp', checked: true })] },
  { label: 'Help', entries: [] },
];
const menuBarOf = ({ setApplicationMenu }) => setApplicationMenu.mock.lastCall[0];

test.each(['win32', 'linux'])('on %s there is no native menu bar', async (platform) => {
  const { ipcMain, Menu } = await launch({ platform });
  ipcMain.emit(CHANNEL.setMenu, EDITOR, MENUS);
  expect(Menu.setApplicationMenu.mock.calls).toEqual([[null]]);
});

test("on macOS the page's menus are shown, and an item chosen by keyboard runs and keeps its tick", async () => {
  const { window, ipcMain, Menu } = await launch({ platform: 'darwin' });
  ipcMain.emit(CHANNEL.setMenu, EDITOR, MENUS);
  ipcMain.emit(CHANNEL.setMenu, STRANGER, []);
  expect(menuBarOf(Menu).map(({ role, label }) => role ?? label)).toEqual(['appMenu', 'Edit', 'windowMenu', 'Help']);
  const [item] = menuBarOf(Menu)[1].submenu;
  expect(item).toMatchObject({ label: 'Rock && roll', accelerator: 'Command+Shift+Up', type: 'checkbox' });
  // As Electron does it: the tick is flipped first, and the flag is true for anything but a mouse click.
  item.checked = false;
  item.click(item, window, { triggeredByAccelerator: true });
  expect(window.webContents.send).toHaveBeenCalledWith(CHANNEL.menuCommand, 'Rock & roll');
  expect(item.checked).toBe(true);
});

test("on macOS a file panel gets the system's Edit items for as long as it is open", async () => {
  const { ipcMain, Menu, dialog } = await launch({ platform: 'darwin' });
  const editItems = () => menuBarOf(Menu)[1].submenu.map(({ role, label }) => role ?? label);
  dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] });
  const picking = ipcMain.handle.mock.calls[0][1](EDITOR, { purpose: 'project' });
  ipcMain.emit(CHANNEL.setMenu, EDITOR, MENUS);
  expect(editItems()).toEqual(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']);
  await picking;
  expect(editItems()).toEqual(['Rock && roll']);
});

test('a right click offers to edit a text field and to copy selected text, and nothing elsewhere', async () => {
  const { window, Menu } = await launch();
  const editFlags = { canPaste: true, canCopy: false };
  for (const clicked of [{ isEditable: true }, { selectionText: 'No route' }, { selectionText: '' }]) {
    window.webContents.emit('context-menu', {}, { editFlags, ...clicked });
  }
  const [[inField], ...others] = Menu.popup.mock.calls;
  expect(inField).toContainEqual({ role: 'paste', enabled: true });
  expect(inField).toContainEqual({ role: 'copy', enabled: false });
  expect(others).toEqual([[[{ role: 'copy' }]]]);
});

test('a dialog gives the chosen paths, or none when it is cancelled or a stranger asks', async () => {
  const { ipcMain, dialog } = await launch();
  const [[, pick]] = ipcMain.handle.mock.calls;
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: ['/maps/a.tmx', '/maps/b.tmx'] });
  dialog.showSaveDialog.mockResolvedValue({ canceled: true, filePath: '' });
  expect(await pick(EDITOR, { purpose: 'map', several: true })).toEqual(['/maps/a.tmx', '/maps/b.tmx']);
  expect(dialog.showOpenDialog.mock.lastCall[1].properties).toContain('multiSelections');
  expect(dialog.showOpenDialog.mock.lastCall[1].filters[0].extensions).toContain('tmx');
  expect(await pick(EDITOR, { purpose: 'export', suggestion: 'keep.pack' })).toEqual([]);
  expect(dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe(path.join(os.homedir(), 'keep.pack'));
  expect(await pick(STRANGER, { purpose: 'map' })).toEqual([]);
});
