import './tileset-dialogs.css';
import { Tabs } from 'radix-ui';
import { useEffect } from 'react';
import { HISTORY, useHistoryKeys } from '../../../kernel/commands/use-history-keys.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import type { Editor } from '../../../kernel/editor.ts';
import { currentProject, currentTileset } from '../../../kernel/view/current.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { AnimationsPage } from '../animation/AnimationsPage.tsx';
import { TerrainsPage } from './TerrainsPage.tsx';
import { TilesPage } from './TilesPage.tsx';

type Page = 'tiles' | 'terrains' | 'animations';

function TilesetEditor({ page, close }: { page: Page; close(): void }) {
  const editor = useEditor();
  const tilesets = useEditorState(() => currentProject(editor).tilesets);
  const tileset = useEditorState(currentTileset);
  useHistoryKeys();
  // An undo may take the last tileset away.
  useEffect(() => {
    if (!tileset) close();
  });
  if (!tileset) return null;
  return (
    <Dialog
      title="Edit tileset"
      width={1040}
      onCancel={() => (editor.document.getState().gesture ? editor.document.cancelGesture() : close())}
      footer={
        <Button tone="primary" onClick={() => close()}>
          Done
        </Button>
      }
    >
      <Tabs.Root className="tileset-editor" defaultValue={page}>
        <div className="tileset-editor-bar">
          <Tabs.List className="panel-tabs">
            <Tabs.Trigger className="panel-tab" value="tiles">
              Tiles
            </Tabs.Trigger>
            <Tabs.Trigger className="panel-tab" value="terrains">
              Terrains
            </Tabs.Trigger>
            <Tabs.Trigger className="panel-tab" value="animations">
              Animations
            </Tabs.Trigger>
          </Tabs.List>
          {HISTORY.map((id) => (
            <CommandButton key={id} id={id} />
          ))}
          <SelectField
            label="Tileset to edit"
            hideLabel
            value={tileset.id}
            options={tilesets.map(({ id, name }) => ({ value: id, label: name }))}
            onCommit={(tilesetId) => editor.view.setState({ tilesetId })}
          />
        </div>
        <Tabs.Content className="tileset-page" value="tiles" tabIndex={-1}>
          <TilesPage key={tileset.id} tileset={tileset} />
        </Tabs.Content>
        <Tabs.Content className="tileset-page" value="terrains" tabIndex={-1}>
          <TerrainsPage key={tileset.id} tileset={tileset} />
        </Tabs.Content>
        <Tabs.Content className="tileset-page" value="animations" tabIndex={-1}>
          <AnimationsPage key={tileset.id} tileset={tileset} />
        </Tabs.Content>
      </Tabs.Root>
    </Dialog>
  );
}

export function openTilesetEditor(editor: Editor, page: Page): Promise<unknown> {
  editor.tools.finish();
  return editor.dialogs.open((close) => <TilesetEditor page={page} close={close} />);
}
