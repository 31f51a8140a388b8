import { Activity, Circle, Magnet, MousePointer2, Pentagon, SplinePointer, Square } from 'lucide-react';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButtons } from '../../kernel/controls/CommandButton.tsx';
import { toolSection } from '../../kernel/tools/tool-entry.ts';
import { IconButton } from '../../ui/Button.tsx';
import { type Option, SelectField } from '../../ui/SelectField.tsx';
import { activePortion } from '../selection/index.ts';
import { circleTool } from './tools/circle.ts';
import { orPicking } from './tools/pick-value.ts';
import { polygonTool, polylineTool } from './tools/polygon.ts';
import { rectangleTool } from './tools/rectangle.ts';
import { selectTool } from './tools/select.ts';
import { vertexTool } from './tools/vertex.ts';
import { objectView, type Snap, setObjectOptions } from './view.ts';

const SNAPS: Option<Snap>[] = [
  { value: 'pixel', label: 'Pixels' },
  { value: 'half', label: 'Half grid' },
  { value: 'grid', label: 'Grid' },
];

export function SnapOption({ hideLabel }: { hideLabel?: boolean }) {
  const editor = useEditor();
  const [snap, toVertices] = useEditorState(
    () => [objectView(editor).getState().snap, objectView(editor).getState().objectOptions.snapToVertices] as const,
  );
  return (
    <div className="button-row">
      <SelectField
        label="Snap to"
        hideLabel={hideLabel}
        value={snap}
        options={SNAPS}
        onCommit={(next) => objectView(editor).setState({ snap: next })}
      />
      <IconButton
        icon={Magnet}
        label="Snap to vertices"
        pressed={toVertices}
        onClick={() => setObjectOptions(editor, { snapToVertices: !toVertices })}
      />
    </div>
  );
}

/** The options of a tool: these commands' buttons, and snapping. */
export const withSnapping = (commandIds: readonly string[]) => () => (
  <>
    <CommandButtons ids={commandIds} />
    <SnapOption />
  </>
);

function SelectOptions() {
  const subject = useEditorState((editor) => (activePortion(editor) ? 'selection' : 'objects'));
  const turns = ['flipX', 'flipY', 'turnLeft', 'turnRight'].map((how) => `${subject}.${how}`);
  return (
    <>
      <CommandButtons ids={[...turns, 'edit.duplicate', 'edit.delete']} />
      <SnapOption />
    </>
  );
}

const drawing = { keepsSelection: true, Options: SnapOption };

export const shapeTools = toolSection(20, [
  {
    id: 'select',
    label: 'Select objects',
    icon: MousePointer2,
    key: 'S',
    start: orPicking(selectTool),
    keepsSelection: true,
    Options: SelectOptions,
  },
  {
    id: 'vertex',
    label: 'Edit vertices',
    icon: SplinePointer,
    key: 'O',
    start: vertexTool,
    keepsSelection: true,
    Options: withSnapping(['vertices.insert', 'vertices.delete']),
  },
  { id: 'rectangle', label: 'Rectangle collider', icon: Square, key: 'Shift+R', start: rectangleTool, ...drawing },
  { id: 'polygon', label: 'Polygon collider', icon: Pentagon, key: 'P', start: polygonTool, ...drawing },
  { id: 'polyline', label: 'Polyline collider', icon: Activity, key: 'Shift+P', start: polylineTool, ...drawing },
  { id: 'circle', label: 'Circle collider', icon: Circle, key: 'C', start: circleTool, ...drawing },
]);
