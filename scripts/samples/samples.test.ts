import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkProject } from '../../core/checks/check-project.ts';
import { SAMPLES, sampleFiles } from './sample-files.ts';

test.each(Object.entries(SAMPLES))('the committed sample %s is what its script draws', (name, build) => {
  const committed = (path) => readFileSync(new URL(`../../resources/samples/${name}/${path}`, import.meta.url));
  const stale = sampleFiles(build()).filter(({ path, bytes }) => !committed(path).equals(bytes));
  expect(stale.map(({ path }) => path)).toEqual([]);
});

test.each(Object.entries(SAMPLES))('the sample %s has no errors and no warnings', (_, build) => {
  expect(checkProject(build().project)).toEqual([]);
});
