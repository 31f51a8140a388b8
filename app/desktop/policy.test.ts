import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { isEditorFrame, pathToOpen } from './policy.ts';

test.each([
  [{ url: 'polku://editor/', parent: null }, true],
  [{ url: 'polku://editor/', parent: {} }, false],
  [{ url: 'polku://editor.other.test/', parent: null }, false],
  [{ url: 'https://editor/', parent: null }, false],
  [null, false],
])('the frame %o may call the shell: %s', (frame, trusted) => {
  expect(isEditorFrame(frame)).toBe(trusted);
});

const LEVEL = path.resolve('/games/my level');

test.each([
  [['polku', '--no-sandbox', 'my level'], true, LEVEL],
  [['polku', pathToFileURL(LEVEL).href], true, LEVEL],
  [['polku', '--no-sandbox'], true, null],
  [['electron', '.', 'my level'], false, LEVEL],
  [['electron', '.'], false, null],
])('the arguments %j, packaged: %s, open %s', (argv, isPackaged, opened) => {
  expect(pathToOpen(argv, isPackaged, '/games')).toBe(opened);
});
