import { ChevronDown } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { Suspense } from 'react';
import { useEditor, useEditorState } from '../kernel/context.ts';
import type { Editor } from '../kernel/editor.ts';
import { foldDock, type PanelEntry, showPanel } from '../kernel/panel.ts';
import { IconButton } from '../ui/Button.tsx';
import { ErrorBoundary } from './Failure.tsx';

/** The dock has none while it is folded. */
export function frontPanel({ view, contributions }: Editor, slot: string): PanelEntry | undefined {
  const panels = contributions.panels.filter((panel) => panel.slot === slot);
  return panels.find(({ id }) => id === view.getState().tabs[slot]) ?? (slot === 'dock' ? undefined : panels[0]);
}

/** The panels of one slot, as tabs. */
export function PanelSlot({ slot }: { slot: string }) {
  const editor = useEditor();
  const panels = editor.contributions.panels.filter((panel) => panel.slot === slot);
  const [front] = useEditorState(() => [frontPanel(editor, slot)] as const);
  return (
    <Tabs.Root
      className="panel"
      data-folded={!front}
      value={front?.id ?? ''}
      activationMode={slot === 'dock' ? 'manual' : 'automatic'}
      onValueChange={(id) => showPanel(editor, { id, slot: panels[0].slot })}
    >
      <div className="panel-heading">
        <Tabs.List className="panel-tabs">
          {panels.map(({ id, title, Badge }) => (
            <Tabs.Trigger key={id} value={id} className="panel-tab">
              {title}
              {Badge && <Badge />}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {front?.Actions && <front.Actions />}
        {front && slot === 'dock' && (
          <IconButton icon={ChevronDown} label="Fold the dock" onClick={() => foldDock(editor)} />
        )}
      </div>
      {panels.map(({ id, title, Content }) => (
        <Tabs.Content key={id} value={id} className="panel-body" data-panel={id}>
          <ErrorBoundary title={`The ${title} panel has failed`}>
            <Suspense>
              <Content />
            </Suspense>
          </ErrorBoundary>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
