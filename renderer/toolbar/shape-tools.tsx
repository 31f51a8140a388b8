import { Circle, Pentagon } from 'lucide-react';
import type { Snap } from '../document/view.ts';
import { useEditor, useEditorState } from '../editor/context.ts';
import { circleTool } from '../tools/circle.ts';
import { polygonTool } from '../tools/polygon.ts';
import { type Option, SelectField } from '../ui/SelectField.tsx';
import type { ToolEntry } from './tool-entry.ts';

const SNAPS: Option<Snap>[] = [
  { value: 'pixel', label: 'Pixels' },
  { value: 'half', label: 'Half grid' },
  { value: 'grid', label: 'Grid' },
];

export function SnapOption() {
  const { view } = useEditor();
  const snap = useEditorState(() => view.getState().snap);
  return (
    <SelectField label="Snap to" value={snap} options={SNAPS} onCommit={(next) => view.setState({ snap: next })} />
  );
}

export const shapeTools: ToolEntry[] = [
  { id: 'polygon', label: 'Polygon collider', icon: Pentagon, key: 'P', start: polygonTool, Options: SnapOption },
  { id: 'circle', label: 'Circle collider', icon: Circle, key: 'C', start: circleTool, Options: SnapOption },
];
