import { Crosshair, LoaderCircle, Route } from 'lucide-react';
import { useEditorState } from '../editor/context.ts';
import type { Editor } from '../editor/editor.ts';
import { cellUnder, targetGrid } from '../tools/tile-grid.ts';
import { CommandButton } from '../ui/CommandButton.tsx';

function Hint() {
  return <span className="status-hint">{useEditorState(({ tools }) => tools.getState().hint)}</span>;
}

function Activity() {
  const activity = useEditorState(
    ({ session, navigation }) =>
      session.getState().activities.at(-1)?.text ?? (navigation.getState().progress ? 'Baking' : null),
  );
  const isExporting = useEditorState(({ session }) => session.getState().exports.length > 0);
  if (!activity) return null;
  return (
    <span className="status-item status-activity">
      <LoaderCircle />
      {activity}…{isExporting && <CommandButton id="file.cancelExport" side="top" />}
    </span>
  );
}

function routeSummary({ navigation }: Editor): string {
  const path = navigation.getState().route?.path;
  if (!path) return 'No route set';
  return path.status === 'complete' ? `${path.length.toFixed(1)} units` : path.status;
}

function RouteSummary() {
  const summary = useEditorState(routeSummary);
  return (
    <span className="status-item">
      <Route />
      <output aria-label="Route summary">{summary}</output>
    </span>
  );
}

function pointerPosition(editor: Editor): string {
  const at = editor.tools.getState().pointer?.at;
  if (!at) return '–';
  const { column, row } = cellUnder(targetGrid(editor), at);
  return `${Math.round(at.x)}, ${Math.round(at.y)}  ·  tile ${column}, ${row}`;
}

function PointerPosition() {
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

export function StatusBar() {
  return (
    <footer className="status-bar">
      <Hint />
      <Activity />
      <RouteSummary />
      <PointerPosition />
    </footer>
  );
}
