import { InputError } from '../../../core/errors.ts';
import { fileNameOf } from '../../../core/formats/paths.ts';
import type { ImageSource } from '../../../core/protocol/calls.ts';
import type { ImageRef } from '../../../core/scene/tilesets.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentFiles } from './activity.ts';
import { pickPath } from './dialogs/pick-path.tsx';

export async function bringImage(editor: Editor, source: ImageSource): Promise<ImageRef> {
  const { path } = await currentFiles(editor).addImage(source);
  await editor.images.reload(path);
  const picture = editor.images.peek(path);
  if (typeof picture === 'object') return { path, width: picture.width, height: picture.height };
  const name = 'file' in source ? fileNameOf(source.file) : source.name;
  throw new InputError(`${name}: This picture is damaged, or is not a PNG, JPEG, GIF, BMP or WebP.`);
}

export async function askForImage(editor: Editor): Promise<ImageSource | null> {
  const file = await pickPath(editor, { purpose: 'image' });
  return file ? { file } : null;
}

/** Asks for the picture of an image layer or a prop. Null if cancelled. */
export async function choosePicture(editor: Editor): Promise<ImageRef | null> {
  const source = await askForImage(editor);
  return source && bringImage(editor, source);
}
