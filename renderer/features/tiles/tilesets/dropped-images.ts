import type { Editor } from '../../../kernel/editor.ts';
import { openNew } from '../../project/index.ts';
import { addTilesetFrom } from './tilesets.tsx';

async function addAll(editor: Editor, files: File[]): Promise<void> {
  for (const file of files) {
    try {
      if (!file.type.startsWith('image/'))
        throw new Error('Only an image can be dropped. Open a map with File > Import.');
      if (!editor.session.getState().files) await openNew(editor);
      await addTilesetFrom(editor, { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      editor.notices.fail(`${file.name} could not be added`, error);
    }
  }
}

/** An image dropped anywhere on the window becomes a tileset, in a new project if none is open. */
export function acceptDroppedImages(editor: Editor): void {
  const carriesFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');
  const isFree = () => !editor.dialogs.getState().stack.length;
  const showTarget = (shown: boolean) => document.body.classList.toggle('drop-target', shown);
  window.addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    // Otherwise the browser would leave the editor to show the file.
    event.preventDefault();
    if (event.dataTransfer) event.dataTransfer.dropEffect = isFree() ? 'copy' : 'none';
    showTarget(isFree());
  });
  window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || showTarget(false));
  window.addEventListener('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    showTarget(false);
    if (isFree()) void addAll(editor, [...(event.dataTransfer?.files ?? [])]);
  });
}
