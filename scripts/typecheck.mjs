// Checks each top folder that has a tsconfig.json. They differ in what they may use: core/ has no DOM and no Node.
import fs from 'node:fs';
import { inRoot, ROOT, toolOf, tryNode } from './run.mjs';

const folders = fs.readdirSync(ROOT).filter((name) => fs.existsSync(inRoot(name, 'tsconfig.json')));
const failed = folders.filter((folder) => !tryNode(toolOf('typescript', 'tsc'), ['-p', folder]));
console.log(failed.length ? `Type errors in ${failed.join(', ')}.` : `No type errors in ${folders.join(', ')}.`);
process.exitCode = failed.length ? 1 : 0;
