import { useEditorState } from '../kernel/context.ts';
import { nameModifiers } from '../ui/keys.ts';
import { Widgets } from './Widgets.tsx';

function Hint() {
  const hint = nameModifiers(useEditorState(({ tools }) => tools.getState().hint));
  return (
    <span className="status-hint" title={hint}>
      {hint}
    </span>
  );
}

export function StatusBar() {
  return (
    <footer className="status-bar">
      <Hint />
      <Widgets location="status-bar" />
    </footer>
  );
}
