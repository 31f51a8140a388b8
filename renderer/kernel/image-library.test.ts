import { expect, test, vi } from 'vitest';
import { createImageLibrary } from './image-library.ts';

test('images that are wanted together are announced once, when the last has come', async () => {
  const images = createImageLibrary();
  const answers = {};
  images.readFrom((path) => new Promise((resolve) => Object.assign(answers, { [path]: resolve })));
  const { version } = images.getState();
  for (const path of ['a', 'b']) images.get({ path, width: 1, height: 1 });
  const announcedAfter = async (path) => {
    answers[path](null);
    await vi.waitUntil(() => images.peek(path) === 'missing');
    return images.getState().version - version;
  };
  expect([await announcedAfter('a'), await announcedAfter('b')]).toEqual([0, 1]);
});
