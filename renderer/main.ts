// This file stays small, so that the project, the worker and the font load while the editor's code is compiled.
import '@fontsource-variable/inter/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import { Connection } from './host/connection.ts';
import { Host } from './host/host.ts';
import { startNavigationThread } from './worker/navigation-thread.ts';

// The code is asked for first: the host serves nothing else while it packs a large project.
const loading = import('./mount.tsx');
const host = new Host(new Connection(location.href));
const starting = Promise.allSettled([host.start(), document.fonts.load('1em "Inter Variable"')]);
const thread = startNavigationThread();
const { mountEditor } = await loading;
const [start] = await starting;
mountEditor(host, start, thread);
