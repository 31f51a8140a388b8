import { TriangleAlert } from 'lucide-react';
import type { ImageRef } from '../../../../core/scene/tilesets.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { Button } from '../../../ui/Button.tsx';
import { relinkImage } from '../tilesets/tilesets.tsx';

/** Offers to relink the first of the files that is gone. `kept` names what was made from it, such as "tiles". */
export function MissingImage({ files, kept }: { files: readonly ImageRef[]; kept: string }) {
  const editor = useEditor();
  useEditorState(({ images }) => images.getState().version);
  const missing = files.find((image) => editor.images.peek(image.path) === 'missing');
  if (!missing) return null;
  const relink = () =>
    relinkImage(editor, missing).catch((error) => editor.notices.fail('The image was not relinked', error));
  return (
    <div className="missing-image" role="status">
      <TriangleAlert />
      <p>
        {missing.path} is missing or unreadable. Its {kept} are kept.
      </p>
      <Button onClick={relink}>Relink</Button>
    </div>
  );
}
