// Turns resources/schemas/pack.fbs into core/pack/generated/schema.ts. Run it after changing the schema.
// It needs flatc 24 or later, on the PATH or named by FLATC. The result is committed, so a build needs no flatc.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const OLDEST_FLATC = 24;
const flatc = process.env.FLATC ?? 'flatc';
const schema = fileURLToPath(new URL('../resources/schemas/pack.fbs', import.meta.url));
const outputFolder = fileURLToPath(new URL('../core/pack/generated/', import.meta.url));

/** The tables that the writers build in one call. */
const CREATED = 'Call|Transition|ValueDefinition|Behaviour|OrderType|Unit|Faction|Parameter|Signature|NpcRules';

/** Static methods cannot be shaken out of a bundle, so those that nothing calls are dropped to keep games small. */
const UNUSED_METHODS = [
  /^static create\w+Vector\(.*;\n\/\*\*\n.*\n \*\/\n.*;\n/gm,
  /^static (?:get\w*RootAs\w+|\w+Vector|finishSizePrefixed\w+|bufferHasIdentifier|sizeOf)\(.*\{\n[\s\S]*?^\}\n/gm,
  new RegExp(String.raw`^static create(?!(?:${CREATED})\()(\w+)\(.*\{\n {2}\1\.start\1[\s\S]*?^\}\n`, 'gm'),
];

/** Removes flatc's `any` and `!`, and has an absent string read as an empty one, as the schema says. */
function strictlyTyped(code) {
  return code
    .replace('  bb: flatbuffers.ByteBuffer|null = null;', '  declare bb: flatbuffers.ByteBuffer;')
    .replaceAll('this.bb!', 'this.bb')
    .replace(
      /^(\w+\((?:index: number)?\)):string(?:\|null)?\n.*optionalEncoding.*\n.*optionalEncoding.*\{$/gm,
      '$1:string {',
    )
    .replace(/(this\.bb\.__string\(.*), optionalEncoding\) : null;/g, "String($1)) : '';");
}

function tidied(code) {
  const body = code.replace(/^(?:\/\/ automatically|\/\* eslint|import ).*\n/gm, '');
  const used = UNUSED_METHODS.reduce((text, method) => text.replace(method, ''), body);
  return strictlyTyped(used)
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

const version = execFileSync(flatc, ['--version'], { encoding: 'utf8' }).match(/(\d+)\.\d+\.\d+/);
if (Number(version?.[1] ?? 0) < OLDEST_FLATC) {
  console.error(`This needs flatc ${OLDEST_FLATC} or later and found ${version?.[0]}. Set FLATC to a newer one.`);
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'polku-flatc-'));
try {
  execFileSync(flatc, ['--ts', '-o', scratch, schema], { stdio: 'inherit' });
  const folder = join(scratch, 'polku', 'pack');
  const parts = readdirSync(folder)
    .sort()
    .map((name) => tidied(readFileSync(join(folder, name), 'utf8')));
  const heading = `// Generated from resources/schemas/pack.fbs by scripts/generate-pack-code.mjs. Do not edit.
import type * as flatbuffers from 'flatbuffers';`;
  mkdirSync(outputFolder, { recursive: true });
  writeFileSync(join(outputFolder, 'schema.ts'), `${[heading, ...parts].join('\n\n')}\n`);
} finally {
  rmSync(scratch, { recursive: true });
}
