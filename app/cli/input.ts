import { InputError } from '../../core/errors.ts';
import type { FileSource } from '../../core/formats/files.ts';
import { readRulesFile } from '../../core/formats/importing/rules/rules-file.ts';
import type { ParsedFiles } from '../../core/formats/native/parsed-files.ts';
import { expandShortRule, hasSameConditions, type ImportRule, type ShortRule } from '../../core/scene/import-rules.ts';
import type { WatchedFiles } from '../disk/changes.ts';
import { absolutePath, diskFiles } from '../disk/disk.ts';
import { type Input, openInput } from '../disk/open-input.ts';
import { tellProposals } from './proposals.ts';
import { tell, warn, withProgress } from './terminal.ts';

/** What `--rules`, `--solid`, `--not-solid` and `--area` gave. */
export interface RuleOptions {
  rules?: string[];
  solid?: ShortRule[];
  notSolid?: ShortRule[];
  area?: ShortRule[];
}

function expandShortRules(given: readonly ShortRule[]): ImportRule[] {
  const rules = given.map(expandShortRule);
  const twice = rules.findIndex((a) =>
    rules.some((b) => hasSameConditions(a, b) && (a.is !== b.is || a.area !== b.area)),
  );
  if (twice < 0) return rules;
  throw new InputError(`"${given[twice].part}:${given[twice].name}" is given two different choices. Keep one.`);
}

/** The short forms come last, and so outweigh the files. */
export function rulesOf(options: RuleOptions, files: FileSource = diskFiles): ImportRule[] {
  const { rules = [], solid = [], notSolid = [], area = [] } = options;
  return [
    ...rules.flatMap((file) => readRulesFile(files, absolutePath(file), (warning) => warn([warning]))),
    ...expandShortRules([...solid, ...notSolid, ...area]),
  ];
}

/** Opens a command's INPUT, and tells what an import took as solid and what looked wrong. */
export function readInput(
  path: string | string[],
  rules: readonly ImportRule[],
  files?: WatchedFiles,
  parsed?: ParsedFiles,
): Input {
  const input = withProgress('Reading', () => openInput(path, rules, files, parsed));
  const { solids = [] } = input.report ?? {};
  for (const solid of solids) tell(`solid: ${solid}`);
  warn(input.warnings);
  if (input.report) tellProposals(input.project, input.report, rules);
  return input;
}
