// The file that `--rules` names.
import { InputError } from '../../../errors.ts';
import { CONDITIONS, type ImportRule } from '../../../scene/import-rules.ts';
import type { Json } from '../../../scene/properties.ts';
import { readText } from '../../encodings.ts';
import type { FileSource } from '../../files.ts';
import { switchFrom, wrongValue } from '../../syntax/fields.ts';
import { isRecord } from '../../syntax/record.ts';
import { parseJson, within } from '../../text.ts';
import { kindOf } from './fields.ts';
import { compileRules } from './rule.ts';

/** Every rule is tested on every object, and on every kind of tile of every layer. */
const MOST_RULES = 5000;
const EXAMPLE = '{ "layer": "Walls", "is": "solid" }';

function readRule(written: Json): ImportRule {
  if (!isRecord(written)) throw new InputError(`A rule is written as in ${EXAMPLE}.`);
  // A field that is null is left out. A condition is not, since the rule would then catch more.
  const isKept = (key: string, value: Json) => value !== null || CONDITIONS.some((name) => name === key);
  const given = Object.fromEntries(Object.entries(written).filter(([key, value]) => isKept(key, value)));
  const { is, keepOwn = false, value, ...rest } = given;
  if (typeof is !== 'string') throw wrongValue('is', 'text, such as "solid"', is);
  const flag = switchFrom(keepOwn);
  if (flag === undefined) throw wrongValue('keepOwn', 'true or false', keepOwn);
  // With no property to test, it can only be the trap's field of that name.
  const isField = kindOf({ is }) === 'trap' && !('property' in given || 'tileProperty' in given);
  const { keepOwn: _, ...inOrder } = isField && value !== undefined ? { ...rest, trapValue: value, keepOwn } : given;
  return { ...inOrder, is, ...(flag && { keepOwn: true }) };
}

export function parseRules(text: string): ImportRule[] {
  const file = parseJson(text);
  const written = isRecord(file) ? file.rules : file;
  if (!Array.isArray(written)) throw new InputError(`A rules file is written as in { "rules": [${EXAMPLE}] }.`);
  if (written.length > MOST_RULES) throw new InputError(`It is past the limit of ${MOST_RULES} rules.`);
  const rules = written.map((each, index) => within(`rule ${index + 1}`, () => readRule(each)));
  compileRules(rules);
  return rules;
}

export function readRulesFile(files: FileSource, path: string, warn: (warning: string) => void): ImportRule[] {
  const bytes = files.read(path);
  return within(path, () => {
    if (!bytes) throw new InputError('There is no such file.');
    return readText({ path, bytes }, warn, parseRules);
  });
}

export function printRule(rule: ImportRule): string {
  const entries = Object.entries(rule).filter(([, value]) => value !== undefined);
  return `{ ${entries.map((entry) => entry.map((part) => JSON.stringify(part)).join(': ')).join(', ')} }`;
}

/** A whole file, with a line for each rule. */
export function printRules(rules: readonly ImportRule[]): string {
  return `{ "rules": [\n${rules.map((rule) => `  ${printRule(rule)}`).join(',\n')}\n] }`;
}
