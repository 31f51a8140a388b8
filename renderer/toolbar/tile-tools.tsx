import { Brush, Eraser } from 'lucide-react';
import { useEditorState } from '../editor/context.ts';
import { brushTool } from '../tools/brush.ts';
import { eraserTool } from '../tools/eraser.ts';
import { targetLayer } from '../tools/target-layer.ts';
import { Readout } from '../ui/layout.tsx';
import type { ToolEntry } from './tool-entry.ts';

function TargetLayer() {
  const name = useEditorState((editor) => targetLayer(editor, 'tiles')?.layer.name);
  return <Readout label="Layer">{name ?? 'A new one'}</Readout>;
}

function BrushOptions() {
  const stamp = useEditorState(({ view }) => view.getState().stamp);
  return (
    <>
      <TargetLayer />
      <Readout label="Stamp">{stamp ? `${stamp.columns} × ${stamp.rows}` : 'None chosen'}</Readout>
    </>
  );
}

export const tileTools: ToolEntry[] = [
  { id: 'brush', label: 'Brush', icon: Brush, key: 'B', start: brushTool, usesStamp: true, Options: BrushOptions },
  { id: 'eraser', label: 'Eraser', icon: Eraser, key: 'E', start: eraserTool, Options: TargetLayer },
];
