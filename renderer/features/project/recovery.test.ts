import { expect, onTestFinished, test, vi } from 'vitest';
import { createDocument } from '../../kernel/document/document.ts';
import { starterProject } from '../../kernel/document/starter.ts';
import { createNotices } from '../../kernel/notices.ts';
import { keepRecovery } from './recovery.ts';

function backedUp() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const files = { keepRecovery: vi.fn(async () => {}), dropRecovery: vi.fn(async () => {}) };
  const [document, notices] = [createDocument(starterProject()), createNotices()];
  keepRecovery({ document, notices, session: { getState: () => ({ files }) } });
  const rename = (name) => document.edit('Rename', (project) => ({ ...project, name }));
  return { files, document, notices, rename };
}

test('a stroke that never pauses is still backed up, never more than two seconds behind', async () => {
  const { files, document, rename } = backedUp();
  document.beginGesture('Paint');
  for (let time = 0; time < 6000; time += 100) {
    rename(String(time));
    await vi.advanceTimersByTimeAsync(100);
    const keptAt = Number(files.keepRecovery.mock.lastCall?.[0].name ?? 0);
    expect(time - keptAt).toBeLessThan(2000);
  }
});

test('undoing back to the saved state drops the backup', async () => {
  const { files, document, rename } = backedUp();
  rename('Edited');
  await vi.runAllTimersAsync();
  document.undo();
  await vi.runAllTimersAsync();
  expect(files.dropRecovery).toHaveBeenCalledOnce();
});

test('a backup that fails is told once and until it works, and is tried again with no further edit', async () => {
  const { files, notices, rename } = backedUp();
  const fail = vi.spyOn(notices, 'fail');
  for (let round = 0; round < 3; round++) files.keepRecovery.mockRejectedValueOnce(new Error('The disk is full.'));
  rename('Edited');
  await vi.runAllTimersAsync();
  expect(notices.getState()).toMatchObject({ notices: [], log: [{ tone: 'error', details: ['The disk is full.'] }] });
  expect(fail).toHaveBeenCalledOnce();
  expect(files.keepRecovery).toHaveBeenCalledTimes(4);
});
