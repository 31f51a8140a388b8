import { SlidersHorizontal } from 'lucide-react';
import { useEditorState } from '../editor/context.ts';
import { INSPECTORS } from '../registry/inspectors.ts';
import type { PanelEntry } from '../shell/panel.ts';
import { EmptyState } from '../ui/layout.tsx';

function Properties() {
  const inspector = useEditorState((editor) => INSPECTORS.find(({ applies }) => applies(editor)));
  if (inspector) return <inspector.Content />;
  return (
    <EmptyState icon={SlidersHorizontal} title="Nothing chosen">
      Choose a layer to see its properties.
    </EmptyState>
  );
}

export const inspectorPanel: PanelEntry = {
  id: 'properties',
  title: 'Properties',
  slot: 'left-bottom',
  Content: Properties,
};
