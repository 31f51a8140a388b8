import { SlidersHorizontal } from 'lucide-react';
import { useEditorState } from '../../kernel/context.ts';
import { type PanelEntry, showPanel } from '../../kernel/panel.ts';
import type { EditorStores } from '../../kernel/view/current.ts';
import { afterMenuCloses } from '../../ui/after-menu.ts';
import { EmptyState } from '../../ui/layout.tsx';

function Properties() {
  const inspector = useEditorState((editor) => editor.contributions.inspectors.find(({ applies }) => applies(editor)));
  if (inspector) return <inspector.Content />;
  return (
    <EmptyState icon={SlidersHorizontal} title="Nothing chosen">
      Choose a layer to see its properties.
    </EmptyState>
  );
}

export const inspectorPanel: PanelEntry = {
  id: 'properties',
  order: 30,
  title: 'Properties',
  slot: 'left-bottom',
  Content: Properties,
};

/** Puts the cursor in the name of what the panel shows, which is the first field of every page. */
export function focusName(editor: EditorStores): void {
  showPanel(editor, inspectorPanel);
  afterMenuCloses(() => document.getElementById(inspectorPanel.slot)?.querySelector('input')?.focus());
}
