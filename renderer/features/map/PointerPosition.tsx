import { Crosshair } from 'lucide-react';
import { useEditorState } from '../../kernel/context.ts';
import type { Editor } from '../../kernel/editor.ts';
import { cellUnder, targetGrid } from '../tiles/index.ts';

function pointerPosition(editor: Editor): string {
  const at = editor.tools.getState().pointer?.at;
  if (!at) return '–';
  const { column, row } = cellUnder(targetGrid(editor), at);
  return `${Math.round(at.x)}, ${Math.round(at.y)}  ·  tile ${column}, ${row}`;
}

export function PointerPosition() {
  const position = useEditorState(pointerPosition);
  return (
    <span className="status-item status-pointer">
      <Crosshair />
      <output aria-label="Pointer position" aria-live="off">
        {position}
      </output>
    </span>
  );
}
