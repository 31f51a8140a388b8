import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { writeDeclarations } from '../../core/formats/typescript/write.ts';
import { blankObjectType } from '../../core/scene/object-types/edits.ts';
import { treasury } from '../../core/scene/object-types/testing/treasury.ts';
import { inRoot, toolOf } from '../../scripts/run.mjs';
import { succeed } from '../testing/processes.ts';
import { makeTemporaryFolder, removeFolder } from '../testing/scratch.ts';

const ODD_NAMES = [
  'string',
  'Point',
  '2nd door',
  'it\'s "x"',
  '宝箱',
  'a\\b\u2028c',
  '*/ export const x = 1; /*',
  '__proto__',
];

const GAME = `
import type { Pack, TypedObject } from 'polku/runtime';
import type { Chest, Item } from './level.d.ts';

type Equal<A, B> = [A, B] extends [B, A] ? (0 extends 1 & A ? false : true) : false;
declare const pack: Pack;
declare const found: TypedObject;

const [chest] = pack.scene().objectsOfType('Chest');
const [lever] = pack.scene().objectsOfType('Lever');
const checks: true[] = [
  true as Equal<typeof chest.values, Chest>,
  true as Equal<typeof chest.values.gold, number>,
  true as Equal<typeof chest.values.note, string | null>,
  true as Equal<typeof chest.values.glow, string | null>,
  true as Equal<(typeof chest.values.loot)[number], Item>,
  true as Equal<Item, 'Sword' | 'Bread' | 'Key'>,
  true as Equal<'Chets' extends TypedObject['type'] ? 1 : 0, 0>,
];
if (lever.values.opens) pack.scene(lever.values.opens.scene).objectById(lever.values.opens.id);
if (found.type === 'Chest') pack.scene().navigator().findPath(found, found.values.drop[0]);
${ODD_NAMES.map((name) => JSON.stringify(name).replace('\u2028', '\\u2028'))
  .map((name) => `pack.scene().objectsOfType(${name})[0].values[${name}] === ${name};`)
  .join('\n')}
`;

test("the exported declarations type a game's reading of a pack, whatever the names are", () => {
  const project = treasury();
  const odd = { id: 40, name: 'enum', values: ODD_NAMES.map((name, id) => ({ id, name })) };
  const types = ODD_NAMES.map((name, index) => ({
    ...blankObjectType(50 + index, name, '#000000', 1),
    description: name,
    fields: [{ id: 1, name, description: `${name}\n*/`, type: 'enum', enum: odd.id }],
  }));
  const whole = { ...project, enums: [...project.enums, odd], objectTypes: [...project.objectTypes, ...types] };

  const folder = makeTemporaryFolder();
  onTestFinished(() => removeFolder(folder));
  const compilerOptions = {
    ...{ strict: true, noEmit: true, types: [], lib: ['es2023'], module: 'preserve', allowImportingTsExtensions: true },
    paths: { 'polku/runtime': [inRoot('core/index.ts')] },
  };
  fs.writeFileSync(
    `${folder}/tsconfig.json`,
    JSON.stringify({ compilerOptions, files: ['game.ts', inRoot('core/platform.d.ts')] }),
  );
  fs.writeFileSync(`${folder}/level.d.ts`, writeDeclarations(whole, 'level.d.ts').files[0].bytes);
  fs.writeFileSync(`${folder}/game.ts`, GAME);
  expect(succeed(process.execPath, [toolOf('typescript', 'tsc'), '-p', folder])).toBe('');
});
