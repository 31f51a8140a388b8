import { useEditorState } from '../kernel/context.ts';
import { CommandButton } from '../kernel/controls/CommandButton.tsx';
import { isDirty } from '../kernel/document/document.ts';
import type { Editor } from '../kernel/editor.ts';
import { currentProject, currentScene } from '../kernel/view/current.ts';
import logo from './logo.svg';
import { MenuBar } from './MenuBar.tsx';
import { hasNativeMenus } from './native-menus.ts';
import { Widgets } from './Widgets.tsx';

function saveStateOf({ document, session }: Editor): string {
  if (isDirty(document.getState())) return 'Edited';
  const kind = session.getState().files?.origin.kind ?? 'new';
  return { folder: 'Saved', import: 'Imported', sample: 'Sample', new: 'New' }[kind];
}

function ProjectTitle() {
  const [project, scene, state] = useEditorState((editor) => [
    currentProject(editor).name,
    currentScene(editor).name,
    saveStateOf(editor),
  ]);
  return (
    <div className="project-title">
      <strong>{project}</strong>
      {scene !== project && <span className="scene-name">{scene}</span>}
      <output className="badge" aria-label="Save state" data-tone={state === 'Edited' ? 'warning' : undefined}>
        {state}
      </output>
    </div>
  );
}

export function TitleBar() {
  const isOpen = useEditorState(({ session }) => session.getState().files !== null);
  return (
    <header className="title-bar">
      <div className="button-row">
        <img className="logo" src={logo} alt="" />
        {!hasNativeMenus() && <MenuBar />}
      </div>
      {isOpen && <ProjectTitle />}
      {isOpen && (
        <div className="button-row title-actions">
          <Widgets location="title-bar" />
          <CommandButton id="edit.undo" />
          <CommandButton id="edit.redo" />
          <CommandButton id="help.palette" />
          <CommandButton id="file.save" labelled tone="plain" />
          <CommandButton id="file.export" labelled tone="primary" />
        </div>
      )}
    </header>
  );
}
