import { SlidersHorizontal } from 'lucide-react';
import { useEditorState } from '../../kernel/context.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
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
