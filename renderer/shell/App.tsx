import './shell.css';
import { Tooltip } from 'radix-ui';
import { Fragment } from 'react';
import { useEditorState } from '../kernel/context.ts';
import { ErrorBoundary } from './Failure.tsx';
import { StartScreen } from './StartScreen.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TitleBar } from './TitleBar.tsx';
import { Toasts } from './Toasts.tsx';
import { Workspace } from './Workspace.tsx';

function DialogHost() {
  const stack = useEditorState(({ dialogs }) => dialogs.getState().stack);
  return stack.map(({ id, content }) => <Fragment key={id}>{content}</Fragment>);
}

export function App() {
  const isOpen = useEditorState(({ session }) => session.getState().files !== null);
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      <div className="app">
        <TitleBar />
        <ErrorBoundary title="The window has failed, but your work can still be saved">
          {isOpen ? <Workspace /> : <StartScreen />}
          {isOpen && <StatusBar />}
        </ErrorBoundary>
      </div>
      <DialogHost />
      <Toasts />
    </Tooltip.Provider>
  );
}
