import { Connection } from '../../renderer/kernel/host/connection.ts';
import { Host } from '../../renderer/kernel/host/host.ts';
import { thisInstallation } from '../disk/installation.ts';
import { workspaceHandler } from '../workspace/handler.ts';
import { Workspace } from '../workspace/workspace.ts';
import { roomFiles } from './maps.ts';
import { scratch } from './scratch.ts';

/** One run of the editor's host, with the page's own client joined to it. `root` holds `home/` and `editor/`. */
export function runHost(root, path = null) {
  const installation = { ...thisInstallation(), editor: `${root}/editor`, home: `${root}/home` };
  const workspace = new Workspace(installation, path && { path });
  const handler = workspaceHandler(workspace, installation.editor);
  const connection = new Connection('http://editor.test/', async (url, options) => handler(new Request(url, options)));
  return { host: new Host(connection), connection, handler, workspace };
}

/** The room, imported and saved as `level/`, and still open. */
export async function savedRoom() {
  const root = scratch(roomFiles());
  const run = runHost(root);
  const { project, files } = await run.host.open(`${root}/room.tmj`);
  const folder = `${root}/level`;
  await files.save(project, { folder });
  return { ...run, root, folder, project, files, imagePath: project.tilesets[0].image.path };
}
