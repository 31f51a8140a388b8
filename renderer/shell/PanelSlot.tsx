import { ChevronDown, Ellipsis } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { Suspense, useEffect } from 'react';
import { useEditor, useEditorState } from '../kernel/context.ts';
import { DropMenu } from '../kernel/controls/menus.tsx';
import type { Editor } from '../kernel/editor.ts';
import { foldDock, type PanelEntry, showPanel } from '../kernel/panel.ts';
import { IconButton } from '../ui/Button.tsx';
import { useOverflow } from '../ui/use-overflow.ts';
import { ErrorBoundary } from './Failure.tsx';

/** The dock has none while it is folded. */
export function frontPanel({ view, contributions }: Editor, slot: string): PanelEntry | undefined {
  const panels = contributions.panels.filter((panel) => panel.slot === slot);
  return panels.find(({ id }) => id === view.getState().tabs[slot]) ?? (slot === 'dock' ? undefined : panels[0]);
}

export const isDockTall = (editor: Editor) => frontPanel(editor, 'dock')?.isTall === true;

const isTooNarrow = ({ scrollWidth, clientWidth }: HTMLElement) => scrollWidth > clientWidth;

/** When the tabs do not fit, they scroll, and a menu lists them all. */
function TabList({ panels, front }: { panels: PanelEntry[]; front?: PanelEntry }) {
  const editor = useEditor();
  const [list, overflows] = useOverflow(isTooNarrow);
  useEffect(() => {
    if (front && overflows) list.current?.querySelector('[data-state="active"]')?.scrollIntoView({ block: 'nearest' });
  }, [front, overflows, list]);
  const itemOf = (panel: PanelEntry) => ({
    label: panel.title,
    checked: panel === front,
    run: () => showPanel(editor, panel),
  });
  return (
    <>
      <Tabs.List ref={list} className="panel-tabs" data-overflows={overflows}>
        {panels.map(({ id, title, Badge }) => (
          <Tabs.Trigger key={id} value={id} className="panel-tab">
            {title}
            {Badge && <Badge />}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {overflows && panels.length > 1 && (
        <DropMenu items={panels.map(itemOf)}>
          <IconButton icon={Ellipsis} label="All tabs" />
        </DropMenu>
      )}
    </>
  );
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
        <TabList panels={panels} front={front} />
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
