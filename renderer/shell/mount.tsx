import { createRoot } from 'react-dom/client';
import { beginWith } from '../features/project/index.ts';
import { EditorProvider } from '../kernel/EditorProvider.tsx';
import type { Host } from '../kernel/host/host.ts';
import { messageOf } from '../kernel/notices.ts';
import { App } from './App.tsx';
import { Failure } from './Failure.tsx';
import { startEditor } from './start-editor.ts';
import type { QueryThread } from './workers/query-thread.ts';

type Start = Awaited<ReturnType<Host['start']>>;

/** Builds the editor on the host's first answer, and puts it on the page. */
export function mountEditor(host: Host, answer: PromiseSettledResult<Start>, thread: QueryThread): void {
  const root = createRoot(document.getElementById('root') ?? document.body);
  try {
    if (answer.status === 'rejected') throw answer.reason;
    const start = answer.value;
    const editor = startEditor(host, start.preferences, thread);
    beginWith(editor, start);
    root.render(
      <EditorProvider editor={editor}>
        <App />
      </EditorProvider>,
    );
  } catch (error) {
    // Pasting the address of a restarted host changes only the fragment.
    window.addEventListener('hashchange', () => location.reload());
    root.render(<Failure title="Polku could not start" message={messageOf(error)} />);
  }
}
