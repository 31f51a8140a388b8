import './prefabs.css';
import { Component } from 'lucide-react';
import { useState } from 'react';
import { counted } from '../../../core/formats/text.ts';
import { changeScene } from '../../../core/scene/edits/scenes.ts';
import type { Piece } from '../../../core/scene/pieces/piece.ts';
import { grownPrefab } from '../../../core/scene/prefabs/edits.ts';
import { instanceCount } from '../../../core/scene/prefabs/instances.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import { currentProject, openPrefab } from '../../kernel/view/current.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { NumberField } from '../../ui/fields.tsx';

const SIDES = { left: 'Left', right: 'Right', top: 'Top', bottom: 'Bottom' } as const;

export function SizeDialog({ prefab, close }: { prefab: Piece; close(): void }) {
  const editor = useEditor();
  const [tiles, setTiles] = useState({ left: 0, top: 0, right: 0, bottom: 0 });
  function resize(): void {
    if (
      tryEdit(editor, 'Resize prefab', (project) => changeScene(project, prefab.id, (each) => grownPrefab(each, tiles)))
    )
      close();
  }
  return (
    <Dialog
      title="Prefab size"
      width={400}
      onCancel={close}
      footer={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button tone="primary" onClick={resize}>
            Resize
          </Button>
        </>
      }
    >
      <p className="note">
        Tiles to add on each side, or to take away with a minus. Instances stay where they are. Cells outside the edges
        are kept here, but not placed.
      </p>
      <div className="prefab-sides">
        {(['left', 'right', 'top', 'bottom'] as const).map((side) => (
          <NumberField
            key={side}
            label={SIDES[side]}
            whole
            value={tiles[side]}
            onCommit={(count) => setTiles((before) => ({ ...before, [side]: count }))}
          />
        ))}
      </div>
    </Dialog>
  );
}

/** Over the map while a prefab is open. */
export function PrefabBar() {
  const [name, count] = useEditorState((editor) => {
    const prefab = openPrefab(editor);
    return [prefab?.name, prefab ? instanceCount(currentProject(editor), prefab.id) : 0] as const;
  });
  if (name === undefined) return null;
  return (
    <section className="map-widget prefab-bar" aria-label="Open prefab">
      <Component />
      <strong>{name}</strong>
      <span className="note">{count ? `Edits reach ${counted(count, 'instance')}` : 'No instances yet'}</span>
      <CommandButton id="prefab.resize" />
      <CommandButton id="prefab.close" labelled tone="primary" />
    </section>
  );
}
