import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const ROOT = path.join(import.meta.dirname, '..');

test('no two style sheets define the same class, since all of them apply to the whole page', () => {
  const sheets = fs.readdirSync(ROOT, { recursive: true }).filter((name) => name.endsWith('.css'));
  const classes = sheets.flatMap((name) => [
    ...new Set(fs.readFileSync(path.join(ROOT, name), 'utf8').match(/^\.[\w-]+(?=\s*[,{])/gm)),
  ]);
  expect(classes).toContain('.title-bar');
  expect(classes.filter((each, index) => classes.indexOf(each) !== index)).toEqual([]);
});
