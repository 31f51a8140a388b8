// The export cache is keyed by the code that fills it, so nobody has to remember to raise a version number.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { inRoot } from './run.mjs';

const isSource = (name) => name.endsWith('.ts') && !/\.test\.ts$|[\\/](testing|fixtures)[\\/]/.test(name);

/** For Vite's `define`: a hash of all of core/, and of package.json, which pins the packages that core/ uses. */
export function codeHashDefinition() {
  const sources = fs.readdirSync(inRoot('core'), { recursive: true }).filter(isSource).sort();
  const hash = createHash('sha256').update(fs.readFileSync(inRoot('package.json')));
  for (const name of sources) hash.update(fs.readFileSync(inRoot('core', name)));
  return { POLKU_CODE_HASH: JSON.stringify(hash.digest('hex')) };
}
