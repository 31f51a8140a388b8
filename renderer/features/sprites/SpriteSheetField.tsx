import './sprites.css';
import { ImagePlus, SquarePen, Trash2 } from 'lucide-react';
import { fileNameOf } from '../../../core/formats/paths.ts';
import { newSpriteSheet, ownerIn, type SheetOwner, withSpriteSheet } from '../../../core/scene/edits/sprite-sheets.ts';
import { clipFor } from '../../../core/scene/poses.ts';
import type { SpriteSheet } from '../../../core/scene/sprite-sheets.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { DropMenu } from '../../kernel/controls/menus.tsx';
import { currentProject, currentScene } from '../../kernel/view/current.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Field } from '../../ui/fields.tsx';
import { choosePicture } from '../project/index.ts';
import { MissingImage } from '../tiles/index.ts';
import { frameSizeIn } from './frame-size.ts';
import { PosePreview } from './PosePreview.tsx';
import { openSpriteEditor } from './SpriteEditor.tsx';

/** A type's sprite sheet in one row: to add, copy from another type, edit or remove. */
export function SpriteSheetField({ owner }: { owner: SheetOwner }) {
  const editor = useEditor();
  const type = useEditorState(() => ownerIn(currentProject(editor), owner));
  const sheet = type?.spriteSheet;
  const set = (label: string, next?: SpriteSheet) =>
    editor.document.edit(label, (project) => withSpriteSheet(project, owner, next));

  function startWith(first: SpriteSheet): void {
    set('Add sprite sheet', first);
    void openSpriteEditor(editor, owner);
  }

  async function addFromImage(): Promise<void> {
    try {
      const image = await choosePicture(editor);
      const { tileWidth: width, tileHeight: height } = currentScene(editor);
      const usual = type && 'width' in type ? type : { width, height };
      if (image) startWith(newSpriteSheet(image, usual, frameSizeIn(editor.images.peek(image.path))));
    } catch (error) {
      editor.notices.fail('The sprite sheet was not added', error);
    }
  }

  function sources() {
    const { agentTypes, objectTypes = [] } = currentProject(editor);
    const copies = [...agentTypes, ...objectTypes].flatMap(({ name, spriteSheet }) =>
      spriteSheet ? { label: `Copy from "${name}"`, run: () => startWith(spriteSheet) } : [],
    );
    return [{ label: 'From an image…', icon: ImagePlus, run: addFromImage }, ...copies];
  }

  return (
    <>
      <Field label="Sprite sheet">
        {(id) => (
          <div className="sprite-field">
            {sheet ? (
              <>
                <PosePreview className="chequered" sheet={sheet} clip={clipFor(sheet, {})} side={32} />
                <span className="row-name">{fileNameOf(sheet.image.path)}</span>
                <Button
                  id={id}
                  icon={SquarePen}
                  aria-label="Edit sprite sheet"
                  onClick={() => openSpriteEditor(editor, owner)}
                >
                  Edit
                </Button>
                <IconButton icon={Trash2} label="Remove sprite sheet" onClick={() => set('Remove sprite sheet')} />
              </>
            ) : (
              <DropMenu items={sources}>
                <Button id={id} icon={ImagePlus} aria-label="Add sprite sheet">
                  Add
                </Button>
              </DropMenu>
            )}
          </div>
        )}
      </Field>
      {sheet && <MissingImage files={[sheet.image]} kept="clips" />}
    </>
  );
}
