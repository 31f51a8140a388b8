/** The names of all messages between the preload and the main process. */
export const CHANNEL = {
  pickPaths: 'polku:pick-paths',
  setMenu: 'polku:set-menu',
  setUnsaved: 'polku:set-unsaved',
  closeWindow: 'polku:close-window',
  menuCommand: 'polku:menu-command',
  closeRequest: 'polku:close-request',
  openRequest: 'polku:open-request',
} as const;
