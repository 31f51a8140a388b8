import { ownerIn, type SheetOwner, withSpriteSheet } from '../../../core/scene/edits/sprite-sheets.ts';
import type { SpriteSheet } from '../../../core/scene/sprite-sheets.ts';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import type { EditorStores } from '../../kernel/view/current.ts';

/** Makes one undo step. Returns false if the change was refused. */
export type SheetEdit = (label: string, change: (sheet: SpriteSheet) => SpriteSheet) => boolean;

export const sheetEditOf =
  (editor: EditorStores, owner: SheetOwner): SheetEdit =>
  (label, change) =>
    tryEdit(editor, label, (project) => {
      const sheet = ownerIn(project, owner)?.spriteSheet;
      return sheet ? withSpriteSheet(project, owner, change(sheet)) : project;
    });
