import { imageSize } from '../../core/formats/image-size.ts';
import { fileNameOf } from '../../core/formats/paths.ts';
import type { ImageRef } from '../../core/scene/tilesets.ts';
import { pickPath } from '../dialogs/pick-path.tsx';
import type { Editor } from '../editor/editor.ts';
import { currentFiles } from './activity.ts';

/** Asks for the picture of an image layer or a prop. Null if cancelled. */
export async function choosePicture(editor: Editor): Promise<ImageRef | null> {
  const file = await pickPath(editor, { purpose: 'image' });
  if (!file) return null;
  const { path, bytes } = await currentFiles(editor).addImage({ file });
  const size = imageSize(bytes);
  if (!size) throw new Error(`${fileNameOf(file)} is not a picture that Polku can read.`);
  await editor.images.reload(path);
  return { path, ...size };
}
