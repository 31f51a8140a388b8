import './editor/no-eval.ts';
import { createRoot } from 'react-dom/client';
import { listenToKeys } from './commands/keyboard.ts';
import { messageOf } from './document/notices.ts';
import { dropStaleStamps } from './document/stale-stamps.ts';
import { EditorContext } from './editor/context.ts';
import { createEditor } from './editor/create-editor.ts';
import { followTheme } from './editor/theme.ts';
import type { Host } from './host/host.ts';
import { followDisk } from './session/disk-changes.ts';
import { acceptDroppedImages } from './session/dropped-images.ts';
import { followImageSizes } from './session/image-sizes.ts';
import { beginWith } from './session/open.ts';
import { keepRecovery } from './session/recovery.ts';
import { followWindow } from './session/window.ts';
import { App } from './shell/App.tsx';
import { Failure } from './shell/Failure.tsx';
import type { NavigationThread } from './worker/navigation-thread.ts';

type Start = Awaited<ReturnType<Host['start']>>;

/** Builds the editor on the host's first answer, and puts it on the page. */
export function mountEditor(host: Host, answer: PromiseSettledResult<Start>, thread: NavigationThread): void {
  const root = createRoot(document.getElementById('root') ?? document.body);
  try {
    if (answer.status === 'rejected') throw answer.reason;
    const start = answer.value;
    const editor = createEditor(host, start.preferences, thread);
    for (const follow of [
      followTheme,
      followWindow,
      followDisk,
      followImageSizes,
      dropStaleStamps,
      acceptDroppedImages,
      keepRecovery,
      listenToKeys,
    ])
      follow(editor);
    beginWith(editor, start);
    root.render(
      <EditorContext value={editor}>
        <App />
      </EditorContext>,
    );
  } catch (error) {
    root.render(<Failure title="Polku could not start" message={messageOf(error)} />);
  }
}
