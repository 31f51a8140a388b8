import { fileNameOf } from '../../../core/formats/paths.ts';
import { projectImages, withImageReplaced } from '../../../core/scene/images.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';

/**
 * Records an image's new size when it is loaded. Tiles are identified by row and column, so no tile moves. The size is
 * a fact about the file, and so is no step in the history.
 */
export function followImageSizes(editor: Pick<Editor, 'document' | 'view' | 'notices' | 'images'>): void {
  const { document, images } = editor;
  const reported = new WeakSet<object>();

  function follow(): void {
    // A tool may hold the project that its stroke began with.
    if (document.getState().gesture) return;
    for (const { path, width, height } of projectImages(currentProject(editor))) {
      const picture = images.peek(path);
      if (typeof picture !== 'object' || (picture.width === width && picture.height === height)) continue;
      const next = { path, width: picture.width, height: picture.height };
      document.amend((project) => withImageReplaced(project, path, next));
      if (reported.has(picture)) continue;
      reported.add(picture);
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
  // Undo and Redo may bring back an image with its old size.
  document.subscribe(
    (now, before) => (now.revision !== before.revision || (before.gesture && !now.gesture)) && follow(),
  );
}
