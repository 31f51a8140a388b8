import { Menubar } from 'radix-ui';
import { menuBar } from '../commands/menus.ts';
import { currentProject, currentScene } from '../document/current.ts';
import { isDirty } from '../document/document.ts';
import { useEditor, useEditorState } from '../editor/context.ts';
import type { Editor } from '../editor/editor.ts';
import { desktopBridge } from '../host/desktop.ts';
import { Transport } from '../play/Transport.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { MenuItems } from '../ui/menus.tsx';
import logo from './logo.svg';

function MenuBar() {
  return (
    <Menubar.Root className="menu-bar">
      {menuBar(useEditor().commands).map(({ label, items }) => (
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
          <Transport />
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
