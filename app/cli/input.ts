import { InputError } from '../../core/errors.ts';
import { foldName } from '../../core/formats/paths.ts';
import type { ImportRule } from '../../core/scene/project.ts';
import type { WatchedFiles } from '../disk/changes.ts';
import { type Input, openInput } from '../disk/open-input.ts';
import { tell, warn, withProgress } from './terminal.ts';

/** What `--solid`, `--not-solid` and `--area` gave. */
export interface RuleOptions {
  solid?: ImportRule[];
  notSolid?: ImportRule[];
  area?: ImportRule[];
}

export function isSamePart(a: ImportRule, b: ImportRule): boolean {
  return a.part === b.part && foldName(a.name) === foldName(b.name);
}

export function rulesOf({ solid = [], notSolid = [], area = [] }: RuleOptions): ImportRule[] {
  const rules = [...solid, ...notSolid, ...area];
  const twice = rules.find((a) =>
    rules.some((b) => isSamePart(a, b) && (a.treatAs !== b.treatAs || a.area !== b.area)),
  );
  if (twice) throw new InputError(`"${twice.part}:${twice.name}" is given two different choices. Keep one.`);
  return rules;
}

/** No more than a person would read. */
const MOST_PARTS_LISTED = 20;

/** Opens a command's INPUT, and tells what an import took as solid and what looked wrong. */
export function readInput(path: string | string[], rules: readonly ImportRule[], files?: WatchedFiles): Input {
  const input = withProgress('Reading', () => openInput(path, rules, files));
  const { solids = [], parts = [] } = input.report ?? {};
  for (const solid of solids) tell(`solid: ${solid}`);
  warn(input.warnings);
  if (!solids.length && parts.length) {
    tell('Choose with any of these:');
    for (const { part, name } of parts.slice(0, MOST_PARTS_LISTED))
      tell(`  --solid ${JSON.stringify(`${part}:${name}`)}`);
    if (parts.length > MOST_PARTS_LISTED) tell(`  and ${parts.length - MOST_PARTS_LISTED} more`);
  }
  return input;
}
