import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { EditorPage } from './testing/editor-page.ts';
import { CLI, expect, KEEP, printedUrl, test } from './testing/harness.ts';

test("a second tab leaves the first one's work alone, and the first saves after a restart", async ({
  context,
  folder,
}) => {
  const project = path.join(folder, 'game');
  fs.cpSync(KEEP, project, { recursive: true });
  const env = { ...process.env, POLKU_HOME: path.join(folder, '.home') };
  const serve = (port) => spawn(process.execPath, [CLI, 'edit', project, '--no-open', '--port', port], { env });
  const openTab = async (url) => {
    const tab = new EditorPage(await context.newPage());
    await tab.page.goto(url);
    await tab.map.waitFor();
    return tab;
  };
  let host = serve('0');
  try {
    const url = await printedUrl(host);
    const first = await openTab(url);
    const backedUp = first.page.waitForResponse('**/api/keepRecovery');
    await first.fill('Name', 'Before the restart');
    await backedUp;
    const second = await openTab(url);
    await expect(second.page.locator('.toasts')).toContainText('being edited elsewhere');
    await expect(second.button('Restore')).toBeHidden();
    await second.page.close();

    host.kill('SIGKILL');
    await once(host, 'exit');
    await first.fill('Name', 'After the restart');
    host = serve(new URL(url).port);
    await first.page.goto(await printedUrl(host));
    await first.press('Control+s');
    await expect(first.named('Save state')).toHaveText('Saved');
    expect(fs.readFileSync(path.join(project, 'scenes/village.json'), 'utf8')).toContain('After the restart');
  } finally {
    host.kill('SIGKILL');
  }
});
