import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '../../core/protocol/desktop.ts';
import { CHANNEL } from './channels.ts';

/** The page gets the value alone: the event would hand it ipcRenderer. */
function subscription(channel: string, { keepsUnheard = false } = {}) {
  const listeners = new Set<(value: string) => void>();
  const unheard: string[] = [];
  ipcRenderer.on(channel, (_event, value: string) => {
    if (keepsUnheard && !listeners.size) unheard.push(value);
    for (const listener of listeners) listener(value);
  });
  return (listener: (value: string) => void) => {
    listeners.add(listener);
    for (const value of unheard.splice(0)) listener(value);
    return () => void listeners.delete(listener);
  };
}

const bridge: DesktopBridge = {
  pickPaths: (request) => ipcRenderer.invoke(CHANNEL.pickPaths, request),
  setMenu: (menus) => ipcRenderer.send(CHANNEL.setMenu, menus),
  setUnsaved: (unsaved) => ipcRenderer.send(CHANNEL.setUnsaved, unsaved),
  closeWindow: () => ipcRenderer.send(CHANNEL.closeWindow),
  onMenuCommand: subscription(CHANNEL.menuCommand),
  onCloseRequest: subscription(CHANNEL.closeRequest),
  // A double click on a file may come while the page is still starting.
  onOpenRequest: subscription(CHANNEL.openRequest, { keepsUnheard: true }),
};

contextBridge.exposeInMainWorld('polkuDesktop', bridge);
