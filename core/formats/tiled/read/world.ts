import { InputError } from '../../../errors.ts';
import { folderOf } from '../../paths.ts';
import { Fields } from '../../syntax/fields.ts';
import type { Session, TiledFile } from './session.ts';

export interface WorldEntry {
  fileName: string;
  x: number;
  y: number;
}

/** A pattern runs on every name in the folder, and each quantifier can multiply the time that a mismatch takes. */
const MOST_QUANTIFIERS = 8;

function compilePattern(source: string): RegExp {
  const bare = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, 'x');
  if (/\)[*+{]/.test(bare) || (bare.match(/[*+{|]|(?<![(*+}])\?/g) ?? []).length > MOST_QUANTIFIERS) {
    throw new InputError(`The pattern ${source} repeats too much to be matched safely. List the maps instead.`);
  }
  try {
    return new RegExp(source);
  } catch {
    throw new InputError(`The pattern ${source} is not a regular expression.`);
  }
}

function matchingEntries(pattern: Fields, names: readonly string[]): WorldEntry[] {
  const expression = compilePattern(pattern.text('regexp'));
  const place = (axis: string, digits: string | undefined) =>
    (Number.parseInt(digits ?? '', 10) || 0) * pattern.number(`multiplier${axis}`, 1) +
    pattern.number(`offset${axis}`, 0);
  return names.flatMap((fileName) => {
    const match = expression.exec(fileName);
    return match ? [{ fileName, x: place('X', match[1]), y: place('Y', match[2]) }] : [];
  });
}

/** The maps that a world lists, then those that its patterns match, each once. */
export function worldEntries({ path, record }: TiledFile, { context }: Session): WorldEntry[] {
  const world = new Fields(record);
  const listed = world.children('maps').map((entry) => {
    const fields = new Fields(entry);
    return { fileName: fields.text('fileName'), x: fields.number('x', 0), y: fields.number('y', 0) };
  });
  const patterns = world.children('patterns');
  const names = patterns.length ? context.files.list(folderOf(path) || '.').toSorted() : [];
  return [...listed, ...patterns.flatMap((pattern) => matchingEntries(new Fields(pattern), names))];
}
