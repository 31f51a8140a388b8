import { expect, test, vi } from 'vitest';
import { createImageLibrary, trackImages } from './image-library.ts';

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

test('a drawing is out of date when one of its own images arrives, and not when another does', async () => {
  const images = createImageLibrary();
  const answers = {};
  images.readFrom((path) => new Promise((resolve) => Object.assign(answers, { [path]: resolve })));
  const tracked = trackImages(images);
  tracked.get({ path: 'drawn', width: 1, height: 1 });
  images.get({ path: 'other', width: 1, height: 1 });
  const hasChangedAfter = async (path) => {
    answers[path](null);
    await vi.waitUntil(() => images.peek(path) === 'missing');
    return tracked.hasChanged();
  };
  expect([await hasChangedAfter('other'), await hasChangedAfter('drawn')]).toEqual([false, true]);
});
