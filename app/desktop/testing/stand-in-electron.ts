import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

const spies = (...names) => Object.fromEntries(names.map((name) => [name, vi.fn()]));
const emitter = (members) => Object.assign(new EventEmitter(), members);

/** Emits as Electron does, and tells whether a listener prevented the default. */
export function isPrevented(target, name, details = {}, ...values) {
  const preventDefault = vi.fn();
  target.emit(name, { ...details, preventDefault }, ...values);
  return preventDefault.mock.calls.length > 0;
}

/** Records what the shell asks of Electron. It shows that the glue is wired as meant, not that Electron agrees. */
export function standInElectron({ isFirstInstance = true } = {}) {
  const screen = { workArea: { x: 0, y: 0, width: 1920, height: 1080 } };
  const app = emitter({
    ...spies('quit', 'setPath', 'addRecentDocument'),
    isPackaged: true,
    requestSingleInstanceLock: vi.fn(() => isFirstInstance),
    whenReady: () => new Promise((resolve) => app.once('ready', resolve)),
  });
  const popup = vi.fn();
  const buildFromTemplate = (items) => Object.defineProperty(items, 'popup', { value: () => popup(items) });
  const windows = [];
  class BrowserWindow extends EventEmitter {
    webContents = emitter(spies('send', 'setWindowOpenHandler'));
    closed = false;

    constructor(options) {
      super();
      Object.assign(this, { options }, spies('focus', 'restore', 'maximize', 'reload', 'setDocumentEdited'));
      Object.assign(this, spies('isMinimized', 'isMaximized', 'isDestroyed', 'getNormalBounds'));
      this.loadURL = vi.fn(async () => {});
      windows.push(this);
      app.emit('web-contents-created', {}, this.webContents);
    }

    close() {
      this.closed = !isPrevented(this, 'close');
    }
  }
  return {
    windows,
    app,
    BrowserWindow,
    dialog: spies('showOpenDialog', 'showSaveDialog', 'showMessageBox', 'showErrorBox'),
    ipcMain: emitter(spies('handle')),
    Menu: { ...spies('setApplicationMenu'), popup, buildFromTemplate },
    protocol: spies('handle', 'registerSchemesAsPrivileged'),
    screen: { getPrimaryDisplay: () => screen, getAllDisplays: () => [screen] },
    session: { defaultSession: spies('setPermissionRequestHandler', 'setPermissionCheckHandler') },
  };
}
