import { Flag, Settings, Settings2, Users } from 'lucide-react';
import type { Editor } from '../editor/editor.ts';
import { SettingsDialog, type SettingsPage } from '../settings/SettingsDialog.tsx';
import { menuSection } from './command.ts';

const opening = (page: SettingsPage) => (editor: Editor) =>
  editor.dialogs.open((close) => <SettingsDialog page={page} close={close} />);

export const settingsCommands = [
  ...menuSection('File', 40, [
    { id: 'settings.general', label: 'Project settings…', icon: Settings, keys: ['Ctrl+,'], run: opening('general') },
  ]),
  ...menuSection('Navigation', 90, [
    { id: 'settings.agents', label: 'Agent types…', icon: Settings2, run: opening('agents') },
    { id: 'settings.areas', label: 'Area types…', run: opening('areas') },
    { id: 'settings.surfaces', label: 'Surfaces…', run: opening('surfaces') },
  ]),
  ...menuSection('Play', 90, [
    { id: 'settings.units', label: 'Units and orders…', icon: Users, run: opening('units') },
    { id: 'settings.factions', label: 'Factions…', icon: Flag, run: opening('factions') },
    { id: 'settings.day', label: 'Day and activities…', run: opening('day') },
    { id: 'settings.actions', label: 'Game actions…', run: opening('actions') },
    { id: 'settings.conditions', label: 'Game conditions…', run: opening('conditions') },
  ]),
];
