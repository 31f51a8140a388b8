// `npm run dist`: makes this system's installers in release/. Arguments go to electron-builder.
import { ensureInstalled, fail, inRoot, toolOf, tryNode } from './run.mjs';

ensureInstalled();
if (!tryNode(inRoot('scripts/build.mjs'), ['desktop', 'editor'])) fail('The build failed.');
if (!tryNode(toolOf('electron-builder'), ['--publish', 'never', ...process.argv.slice(2)])) {
  fail('No installer was made. electron-builder needs the network, to download Electron and its packaging tools.');
}
