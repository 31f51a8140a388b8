import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SAMPLES, sampleFiles } from './sample-files.ts';

test.each(Object.entries(SAMPLES))('the committed sample %s is what its script draws', (name, build) => {
  const committed = (path) => readFileSync(new URL(`../../resources/samples/${name}/${path}`, import.meta.url));
  const stale = sampleFiles(build()).filter(({ path, bytes }) => !committed(path).equals(bytes));
  expect(stale.map(({ path }) => path)).toEqual([]);
});
