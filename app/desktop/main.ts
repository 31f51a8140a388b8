// Electron's main process. It is glue only: the files beside it that import no Electron code make the decisions.
import fs from 'node:fs';
import path from 'node:path';
import { app, type BrowserWindow, Menu, protocol, session } from 'electron';
import { thisInstallation } from '../disk/installation.ts';
import { failure, workspaceHandler } from '../workspace/handler.ts';
import { Workspace } from '../workspace/workspace.ts';
import { CHANNEL } from './channels.ts';
import { EDITOR_URL, isEditorUrl, pathToOpen, SCHEME } from './policy.ts';
import { openWindow } from './window.ts';

const installation = thisInstallation();
let window: BrowserWindow | null = null;
let firstPath = pathToOpen(process.argv, app.isPackaged, process.cwd());

function bringToFront(requested: string | null): void {
  if (!window) {
    firstPath = requested ?? firstPath;
    return;
  }
  if (window.isMinimized()) window.restore();
  window.focus();
  if (requested) window.webContents.send(CHANNEL.openRequest, requested);
}

function start(): void {
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.defaultSession.setPermissionCheckHandler(() => false);

  const target = firstPath ? { path: firstPath } : null;
  const workspace = new Workspace(installation, target, (recent) => app.addRecentDocument(path.normalize(recent)));
  const handler = workspaceHandler(workspace, installation.editor);
  protocol.handle(SCHEME, (request) =>
    isEditorUrl(request.url) ? handler(request) : failure(403, 'refused', 'There is no such host.'),
  );
  window = openWindow(workspace, `${installation.home}/window.json`);
}

// Chromium's own files stay apart from ours. The lock goes by this folder, so there is one instance a home.
const chromiumFolder = path.join(installation.home, 'chromium');
fs.mkdirSync(chromiumFolder, { recursive: true });
app.setPath('userData', chromiumFolder);

// A second instance's own arguments reach the first reordered, so it sends the path that it found in them.
if (app.requestSingleInstanceLock({ path: firstPath })) {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
  ]);
  // The page draws the menu bar, except on macOS. Electron's default one has a Reload that would drop the user's edits.
  Menu.setApplicationMenu(null);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => {
      // A page that could not start loads itself again.
      if (event.url !== EDITOR_URL) event.preventDefault();
    });
  });
  app.on('second-instance', (_event, _argv, _folder, data) => {
    const sent: unknown = Reflect.get(Object(data), 'path');
    bringToFront(typeof sent === 'string' ? sent : null);
  });
  app.on('open-file', (event, file) => {
    event.preventDefault();
    bringToFront(file);
  });
  app.on('window-all-closed', () => app.quit());
  // Not awaited: Electron becomes ready only once this module has finished loading.
  void app.whenReady().then(start);
} else {
  app.quit();
}
