import { Flag, Users } from 'lucide-react';
import { menuSection } from '../../../kernel/commands/command.ts';
import type { SettingsPage } from '../../../kernel/feature.ts';
import { openSettings } from '../../settings/index.ts';
import { DayPage } from './DayPage.tsx';
import { FactionsPage } from './FactionsPage.tsx';
import { GameCallsPage } from './GameCallsPage.tsx';
import { UnitsPage } from './UnitsPage.tsx';

export const npcSettingsPages: SettingsPage[] = [
  { id: 'units', title: 'Units', order: 50, Content: UnitsPage },
  { id: 'factions', title: 'Factions', order: 60, Content: FactionsPage },
  { id: 'day', title: 'Day', order: 70, Content: DayPage },
  { id: 'actions', title: 'Game actions', order: 80, Content: () => <GameCallsPage kind="action" /> },
  { id: 'conditions', title: 'Game conditions', order: 90, Content: () => <GameCallsPage kind="condition" /> },
];

export const npcSettingsCommands = menuSection('Play', 90, [
  { id: 'settings.units', label: 'Units and orders…', icon: Users, run: openSettings('units') },
  { id: 'settings.factions', label: 'Factions…', icon: Flag, run: openSettings('factions') },
  { id: 'settings.day', label: 'Day and activities…', run: openSettings('day') },
  { id: 'settings.actions', label: 'Game actions…', run: openSettings('actions') },
  { id: 'settings.conditions', label: 'Game conditions…', run: openSettings('conditions') },
]);
