import { fileNameOf } from '../../../core/formats/paths.ts';
import { projectImages, withImageReplaced } from '../../../core/scene/images.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';

/** Records an image's new size when it is loaded. Tiles are identified by row and column, so no tile moves. */
export function followImageSizes(editor: Pick<Editor, 'document' | 'view' | 'notices' | 'images'>): void {
  const { document, images } = editor;
  /** Each loaded image is handled once. Otherwise undoing the change would make it again. */
  const seen = new WeakSet<object>();

  function follow(): void {
    // An edit made during a stroke would be rolled back with the stroke.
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
