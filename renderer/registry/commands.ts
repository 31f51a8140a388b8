import { clipboardCommands } from '../commands/clipboard.ts';
import type { Command } from '../commands/command.ts';
import { fileCommands } from '../commands/file.ts';
import { helpCommands } from '../commands/help.tsx';
import { historyCommands } from '../commands/history.ts';
import { layerCommands } from '../commands/layers.ts';
import { meshCommands } from '../commands/mesh.ts';
import { navigationCommands } from '../commands/navigation.ts';
import { objectCommands } from '../commands/objects.tsx';
import { panelCommands } from '../commands/panels.ts';
import { placingCommands } from '../commands/placing.ts';
import { sceneCommands } from '../commands/scenes.tsx';
import { settingsCommands } from '../commands/settings.tsx';
import { tileCommands } from '../commands/tiles.ts';
import { tilesetCommands } from '../commands/tilesets.ts';
import { toolCommands } from '../commands/tools.ts';
import { viewCommands } from '../commands/view.ts';
import { playCommands } from '../play/commands.ts';

/** Menus, palette, shortcuts and the shortcut sheet are all built from this. */
export const COMMANDS: readonly Command[] = [
  // One topic a line.
  ...fileCommands,
  ...settingsCommands,
  ...historyCommands,
  ...clipboardCommands,
  ...tileCommands,
  ...tilesetCommands,
  ...objectCommands,
  ...placingCommands,
  ...viewCommands,
  ...panelCommands,
  ...sceneCommands,
  ...layerCommands,
  ...toolCommands,
  ...navigationCommands,
  ...meshCommands,
  ...playCommands,
  ...helpCommands,
];
