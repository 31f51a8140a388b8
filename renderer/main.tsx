import './editor/no-eval.ts';
import '@fontsource-variable/inter/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import { createRoot } from 'react-dom/client';
import { listenToKeys } from './commands/keyboard.ts';
import { messageOf } from './document/notices.ts';
import { dropStaleStamps } from './document/stale-stamps.ts';
import { EditorContext } from './editor/context.ts';
import { createEditor } from './editor/create-editor.ts';
import { followTheme } from './editor/theme.ts';
import { Connection } from './host/connection.ts';
import { Host } from './host/host.ts';
import { followDisk } from './session/disk-changes.ts';
import { acceptDroppedImages } from './session/dropped-images.ts';
import { followImageSizes } from './session/image-sizes.ts';
import { beginWith } from './session/open.ts';
import { keepRecovery } from './session/recovery.ts';
import { followWindow } from './session/window.ts';
import { App } from './shell/App.tsx';
import { Failure } from './shell/Failure.tsx';
import { startNavigationThread } from './worker/navigation-thread.ts';

const root = createRoot(document.getElementById('root') ?? document.body);

try {
  const host = new Host(new Connection(location.href));
  // A thread can load only while the page is idle, as it is until the project arrives.
  const thread = startNavigationThread();
  const start = await host.start();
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
