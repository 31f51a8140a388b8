import { ChevronDown } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { Suspense } from 'react';
import type { Workbench } from '../document/current.ts';
import { useEditor, useEditorState } from '../editor/context.ts';
import { PANELS } from '../registry/panels.ts';
import { IconButton } from '../ui/Button.tsx';
import { FaultBoundary } from './Failure.tsx';
import { foldDock, type PanelEntry, showPanel } from './panel.ts';

/** The dock has none while it is folded. */
export function frontPanel({ view }: Workbench, slot: string): PanelEntry | undefined {
  const panels = PANELS.filter((panel) => panel.slot === slot);
  return panels.find(({ id }) => id === view.getState().tabs[slot]) ?? (slot === 'dock' ? undefined : panels[0]);
}

/** The panels of one slot, as tabs. */
export function PanelSlot({ slot }: { slot: string }) {
  const editor = useEditor();
  const panels = PANELS.filter((panel) => panel.slot === slot);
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
        <Tabs.Content key={id} value={id} className="panel-body">
          <FaultBoundary title={`The ${title} panel has failed`}>
            <Suspense>
              <Content />
            </Suspense>
          </FaultBoundary>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
