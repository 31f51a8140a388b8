import './settings.css';
import { Tabs } from 'radix-ui';
import { HISTORY, useHistoryKeys } from '../commands/use-history-keys.ts';
import { DayPage } from '../npcs/settings/DayPage.tsx';
import { FactionsPage } from '../npcs/settings/FactionsPage.tsx';
import { GameCallsPage } from '../npcs/settings/GameCallsPage.tsx';
import { UnitsPage } from '../npcs/settings/UnitsPage.tsx';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { AgentTypesPage } from './AgentTypesPage.tsx';
import { AreaTypesPage } from './AreaTypesPage.tsx';
import { GeneralPage } from './GeneralPage.tsx';
import { SurfacesPage } from './SurfacesPage.tsx';

const PAGES = {
  general: { title: 'General', Page: GeneralPage },
  agents: { title: 'Agent types', Page: AgentTypesPage },
  areas: { title: 'Area types', Page: AreaTypesPage },
  surfaces: { title: 'Surfaces', Page: SurfacesPage },
  units: { title: 'Units', Page: UnitsPage },
  factions: { title: 'Factions', Page: FactionsPage },
  day: { title: 'Day', Page: DayPage },
  actions: { title: 'Game actions', Page: () => <GameCallsPage kind="action" /> },
  conditions: { title: 'Game conditions', Page: () => <GameCallsPage kind="condition" /> },
};
export type SettingsPage = keyof typeof PAGES;

export function SettingsDialog({ page, close }: { page: SettingsPage; close(): void }) {
  useHistoryKeys();
  return (
    <Dialog
      title="Project settings"
      width={780}
      onCancel={close}
      footer={
        <>
          <span className="note settings-hint">Changes apply at once.</span>
          {HISTORY.map((id) => (
            <CommandButton key={id} id={id} side="top" />
          ))}
          <Button tone="primary" onClick={() => close()}>
            Done
          </Button>
        </>
      }
    >
      <Tabs.Root className="settings" defaultValue={page}>
        <Tabs.List className="panel-tabs">
          {Object.entries(PAGES).map(([id, { title }]) => (
            <Tabs.Trigger key={id} value={id} className="panel-tab">
              {title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {Object.entries(PAGES).map(([id, { Page }]) => (
          <Tabs.Content key={id} value={id} className="settings-page">
            <Page />
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Dialog>
  );
}
