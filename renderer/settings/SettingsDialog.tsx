import './settings.css';
import { Tabs } from 'radix-ui';
import { useEffect } from 'react';
import { runCommand } from '../commands/command.ts';
import { keysOf } from '../commands/keys.ts';
import { useEditor } from '../editor/context.ts';
import { isTyping } from '../editor/focus.ts';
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
};
export type SettingsPage = keyof typeof PAGES;

const HISTORY = ['edit.undo', 'edit.redo'];

/** Keys are otherwise off while a dialog is open, but this one edits the document as it goes. */
function useHistoryKeys(): void {
  const editor = useEditor();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const command = editor.commands.find(({ id, keys }) => HISTORY.includes(id) && keys?.includes(keysOf(event)));
      const hasDraft = isTyping(event) && event.target instanceof HTMLElement && 'draft' in event.target.dataset;
      if (!command || hasDraft || editor.dialogs.getState().stack.length > 1) return;
      event.preventDefault();
      void runCommand(editor, command);
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [editor]);
}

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
