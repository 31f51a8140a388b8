// `npm run example`: installs, builds and serves the example game. An argument names the project to play.
import { ensureInstalled, fail, inRoot, tryNode } from './run.mjs';

ensureInstalled();
console.log('Building...');
if (!tryNode(inRoot('scripts/build.mjs'), ['node', 'runtime'])) fail('The build failed.');
await import('../sdk/example-web/serve.mjs');
