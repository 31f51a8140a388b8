import { fileNameOf } from '../../../core/formats/paths.ts';
import { projectImages, withImageReplaced } from '../../../core/scene/images.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';

/** Records the size of each image that arrives with a new one. A tile is its row and column, so none moves. */
export function followImageSizes(editor: Pick<Editor, 'document' | 'view' | 'notices' | 'images'>): void {
  const { document, images } = editor;
  /** Each reading is looked at once, so that an undo is not fought. */
  const seen = new WeakSet<object>();

  function follow(): void {
    // Made within a stroke, the edit would be rolled back with it.
    if (document.getState().gesture) return;
    for (const { path, width, height } of projectImages(currentProject(editor))) {
      const picture = images.peek(path);
      if (typeof picture !== 'object' || seen.has(picture)) continue;
      seen.add(picture);
      if (picture.width === width && picture.height === height) continue;
      const next = { path, width: picture.width, height: picture.height };
      document.edit('Follow image size', (project) => withImageReplaced(project, path, next));
      const shrank = next.width < width || next.height < height;
      const title = `${fileNameOf(path)} is now ${next.width} × ${next.height}`;
      editor.notices.show(
        shrank ? 'warning' : 'success',
        title,
        shrank ? ['Tiles that were cut off are kept, and show as placeholders.'] : [],
      );
    }
  }

  images.subscribe(follow);
  document.subscribe((now, before) => before.gesture && !now.gesture && follow());
}
