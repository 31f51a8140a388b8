import { Settings, Settings2 } from 'lucide-react';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { SettingsDialog } from './SettingsDialog.tsx';

/** Returns a command's `run` that opens the project settings at the page with this id. */
export const openSettings = (page: string) => (editor: Editor) =>
  editor.dialogs.open((close) => <SettingsDialog page={page} close={close} />);

export const settingsCommands = [
  ...menuSection('File', 40, [
    {
      id: 'settings.general',
      label: 'Project settings…',
      keywords: 'rename',
      icon: Settings,
      keys: ['Ctrl+,'],
      run: openSettings('general'),
    },
  ]),
  ...menuSection('Navigation', 90, [
    {
      id: 'settings.agents',
      label: 'Agent types…',
      keywords: 'body radius speed',
      icon: Settings2,
      run: openSettings('agents'),
    },
    { id: 'settings.areas', label: 'Area types…', keywords: 'cost', run: openSettings('areas') },
    { id: 'settings.surfaces', label: 'Surfaces…', run: openSettings('surfaces') },
  ]),
];
