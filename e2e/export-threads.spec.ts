import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CLI, expect, test, writeGridMap } from './testing/harness.ts';

/** Sealed cells with a pillar each: many polygons, which are quick to index. */
const isWall = (x, y) => x % 10 === 0 || y % 10 === 0 || (x % 10 === 5 && y % 10 === 5);
const CELLS = Array.from({ length: 200 }, (_, y) =>
  Array.from({ length: 200 }, (_, x) => (isWall(x, y) ? '@' : '.')).join(''),
);

/** Runs in the export worker. It delays the threads' jobs until the test releases them. */
function holdJobsBack() {
  const released = new Promise((resolve) => {
    new BroadcastChannel('release').onmessage = resolve;
  });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (job) {
    released.then(() => postMessage.call(this, job));
  };
}

test('an export indexes on threads, shows its progress, can be cancelled and lets editing go on', async ({
  launch,
  folder,
  context,
}) => {
  const map = writeGridMap(folder, 'cells', CELLS);
  await context.route('**/export.worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${holdJobsBack})();${await response.text()}` });
  });
  const editor = await launch(map);
  test.skip((await editor.page.evaluate(() => navigator.hardwareConcurrency)) < 2, 'One core gets no threads.');
  const beginExport = async (name) => {
    await editor.press('Control+e');
    await editor.button('Choose file…').click();
    await editor.choosePath(path.join(folder, name));
    await expect(editor.page.locator('.status-activity')).toHaveText('Exporting: indexing routes…');
  };
  await beginExport('cancelled.pack');
  await editor.button('Cancel export').click();
  await expect(editor.page.locator('.toasts')).toContainText('cancelled.pack was not exported');
  await beginExport('editor.pack');

  await editor.previewRoute([1640, 1640], [1736, 1640]);
  await editor.expectRoute(96, 30);
  await editor.page.screenshot({ path: test.info().outputPath('export-progress.png') });
  expect(fs.existsSync(path.join(folder, 'editor.pack'))).toBe(false);

  await expect(editor.page.locator('.status-activity')).toHaveText('Exporting: indexing routes…');
  await editor.page.evaluate(() => new BroadcastChannel('release').postMessage(null));
  await expect(editor.page.locator('.toasts')).toContainText('Exported editor.pack', { timeout: 90_000 });
  await expect(editor.page.locator('.status-activity')).toHaveCount(0);
  expect(fs.existsSync(path.join(folder, 'cancelled.pack'))).toBe(false);
  execFileSync(process.execPath, [CLI, 'export', map, '-o', 'command.pack', '--threads', '1'], {
    cwd: folder,
    stdio: 'pipe',
  });
  const [ours, theirs] = ['editor', 'command'].map((name) => fs.readFileSync(path.join(folder, `${name}.pack`)));
  expect(ours.equals(theirs)).toBe(true);
});
