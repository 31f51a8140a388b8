// This file stays small, so that the project, the worker and the font load while the editor's code is compiled.
import './kernel/no-eval.ts';
import '@fontsource-variable/inter/wght.css';
import './ui/styles/tokens.css';
import './ui/styles/base.css';
import { Connection } from './kernel/host/connection.ts';
import { Host } from './kernel/host/host.ts';
import { startQueryThread } from './shell/workers/query-thread.ts';

// The code is requested first, because the host serves nothing else while it packs a large project.
const loading = import('./shell/mount.tsx');
const host = new Host(new Connection(location));
const starting = Promise.allSettled([host.start(), document.fonts.load('1em "Inter Variable"')]);
const thread = startQueryThread();
const { mountEditor } = await loading;
const [start] = await starting;
mountEditor(host, start, thread);
