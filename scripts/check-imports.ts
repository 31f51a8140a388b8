import fs from 'node:fs';
import { importFaults, isTestCode } from './import-faults.ts';

const files = ['core', 'renderer', 'app']
  .flatMap((top) => fs.readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`.replaceAll('\\', '/')))
  .filter((file) => /\.tsx?$/.test(file) && !isTestCode(file) && !/\/node_modules\/|\.config\.ts$/.test(file));

const faults = importFaults(Object.fromEntries(files.map((file) => [file, fs.readFileSync(file, 'utf8')])));
for (const fault of faults) console.error(fault);
console.log(
  `Checked the imports of ${files.length} files against scripts/allowed-imports.ts: ${faults.length} forbidden.`,
);
process.exitCode = faults.length ? 1 : 0;
