/** The names of all messages between the preload and the main process. */
export const CHANNEL = {
  pickPath: 'polku:pick-path',
  setMenu: 'polku:set-menu',
  setUnsaved: 'polku:set-unsaved',
  closeWindow: 'polku:close-window',
  menuCommand: 'polku:menu-command',
  closeRequest: 'polku:close-request',
  openRequest: 'polku:open-request',
} as const;
