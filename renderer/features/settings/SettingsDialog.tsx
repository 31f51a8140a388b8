import type { SettingsPage } from '../../kernel/feature.ts';
import './settings.css';
import { Tabs } from 'radix-ui';
import { HISTORY, useHistoryKeys } from '../../kernel/commands/use-history-keys.ts';
import { useEditor } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

interface Props {
  title?: string;
  width?: number;
  /** Left out, they are those of the project settings. */
  pages?: readonly Omit<SettingsPage, 'order'>[];
  page: string;
  close(): void;
}

export function SettingsDialog({ title = 'Project settings', width = 780, page, close, ...props }: Props) {
  const { settingsPages } = useEditor().contributions;
  const { pages = settingsPages } = props;
  useHistoryKeys();
  return (
    <Dialog
      title={title}
      width={width}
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
          {pages.map(({ id, title }) => (
            <Tabs.Trigger key={id} value={id} className="panel-tab">
              {title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {pages.map(({ id, Content }) => (
          <Tabs.Content key={id} value={id} className="settings-page">
            <Content />
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Dialog>
  );
}
