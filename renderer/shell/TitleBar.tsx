import { Menubar } from 'radix-ui';
import { menuBar } from '../kernel/commands/menus.ts';
import { useEditor, useEditorState } from '../kernel/context.ts';
import { CommandButton } from '../kernel/controls/CommandButton.tsx';
import { MenuItems } from '../kernel/controls/menus.tsx';
import { isDirty } from '../kernel/document/document.ts';
import type { Editor } from '../kernel/editor.ts';
import { desktopBridge } from '../kernel/host/desktop.ts';
import { currentProject, currentScene } from '../kernel/view/current.ts';
import logo from './logo.svg';
import { Widgets } from './Widgets.tsx';

function MenuBar() {
  return (
    <Menubar.Root className="menu-bar">
      {menuBar(useEditor().contributions.commands).map(({ label, items }) => (
        <Menubar.Menu key={label}>
          <Menubar.Trigger className="menu-title">{label}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" align="start" sideOffset={4}>
              <MenuItems parts={Menubar} items={items.map((command) => command?.id ?? null)} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}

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
        {!desktopBridge() && <MenuBar />}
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
