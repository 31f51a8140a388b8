import { useEditorState } from '../kernel/context.ts';
import { Widgets } from './Widgets.tsx';

function Hint() {
  return <span className="status-hint">{useEditorState(({ tools }) => tools.getState().hint)}</span>;
}

export function StatusBar() {
  return (
    <footer className="status-bar">
      <Hint />
      <Widgets location="status-bar" />
    </footer>
  );
}
