import { ImagePlus, X } from 'lucide-react';
import { useState } from 'react';
import { withBlockPicture, withPropImage } from '../../../core/scene/edits/prop-images.ts';
import { type Tile, tilesetIdOf, withoutFlips } from '../../../core/scene/tile.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { Close } from '../../kernel/dialogs.ts';
import { currentProject, currentTileset } from '../../kernel/view/current.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/fields.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { choosePicture } from '../project/index.ts';
import { type Stamp, singleStamp, TilePalette } from '../tiles/index.ts';
import { TypePicture } from './TypePicture.tsx';

function PictureDialog({ first, close }: { first?: Tile; close: Close<Stamp | 'image'> }) {
  const editor = useEditor();
  const tilesets = useEditorState(() => currentProject(editor).tilesets);
  const [tilesetId, setTilesetId] = useState(first ? tilesetIdOf(first) : currentTileset(editor)?.id);
  const [block, setBlock] = useState(first ? singleStamp(first) : undefined);
  const tileset = tilesets.find(({ id }) => id === tilesetId) ?? tilesets.at(0);
  return (
    <Dialog
      title="Choose a picture"
      width={560}
      onCancel={close}
      footer={
        <>
          <Button icon={ImagePlus} onClick={() => close('image')}>
            From an image…
          </Button>
          <span className="settings-hint" />
          <Button onClick={() => close()}>Cancel</Button>
          <Button tone="primary" disabled={!block?.tiles.some(Boolean)} onClick={() => close(block)}>
            Choose
          </Button>
        </>
      }
    >
      {tileset ? (
        <div className="picture-choice">
          <SelectField
            label="Tileset"
            value={tileset.id}
            options={tilesets.map(({ id, name }) => ({ value: id, label: name }))}
            onCommit={setTilesetId}
          />
          <TilePalette
            key={tileset.id}
            label="Pictures"
            tileset={tileset}
            cellRange={[16, 64]}
            chosen={new Set(block?.tiles.map(withoutFlips))}
            decorate={() => {}}
            onChoose={setBlock}
          />
          <p className="note">Click a tile, or drag over several for a larger picture.</p>
        </div>
      ) : (
        <p className="note">The project has no tilesets. Choose an image file.</p>
      )}
    </Dialog>
  );
}

/** A tile, a block of tiles or an image file. The last two become tiles of the Props collection. */
export function PictureField({ value, onCommit }: { value?: Tile; onCommit(tile?: Tile): void }) {
  const editor = useEditor();
  async function choose(): Promise<void> {
    const answer = await editor.dialogs.open<Stamp | 'image'>((close) => <PictureDialog first={value} close={close} />);
    const image = answer === 'image' && (await choosePicture(editor));
    const project = currentProject(editor);
    const chosen = image
      ? withPropImage(project, image)
      : typeof answer === 'object' && withBlockPicture(project, answer);
    if (!chosen) return;
    editor.document.inOneStep('Change picture', () => {
      editor.document.edit('Change picture', () => chosen.project);
      onCommit(chosen.tile);
    });
  }
  return (
    <Field label="Picture">
      {(id) => (
        <div className="button-row">
          {value && <TypePicture of={{ tile: value }} side={32} />}
          <Button
            id={id}
            onClick={() => choose().catch((error) => editor.notices.fail('The picture was not changed', error))}
          >
            Choose…
          </Button>
          {value && <IconButton icon={X} label="Remove picture" onClick={() => onCommit(undefined)} />}
        </div>
      )}
    </Field>
  );
}
