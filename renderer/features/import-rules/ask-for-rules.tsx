import type { Editor } from '../../kernel/editor.ts';
import { createImageLibrary } from '../../kernel/image-library.ts';
import { ImportDialog, type RulesRequest } from './ImportDialog.tsx';

/** Shows the import dialog. Nothing changes in the editor until it calls `apply`. */
export async function askForRules(editor: Editor, request: RulesRequest): Promise<void> {
  const { files } = request.preview;
  const images = createImageLibrary();
  images.readFrom((path) => files.readImage(path));
  await editor.dialogs.open((close) => <ImportDialog {...request} images={images} close={close} />);
  await files.close();
}
