// The patterns of a rule's conditions, and the templates of its fields.
import { InputError } from '../../../errors.ts';

/** Matching takes time and memory in proportion to the pattern's length times the text's. */
const LONGEST_PATTERN = 200;

/** `{*}` and `{{}` stand for those signs themselves. */
const BRACES = /\{([*{]|[^{}*]+)\}/g;
const isSign = (name: string) => name === '*' || name === '{';

/** One letter, or a run: `*` has no name, and may be empty or hold commas and spaces. */
type Step = { letter: string } | { run: string };

/** What each `{name}` caught, by its name in lower case. */
export type Captures = ReadonlyMap<string, string>;

const NO_CAPTURES: Captures = new Map();
const lettersOf = (text: string) => [...text.normalize('NFC')];
const keyOf = (name: string) => name.trim().normalize('NFC').toLowerCase();

function refuseOpenBrace(text: string): void {
  if (!text.replace(BRACES, '').includes('{')) return;
  throw new InputError(`${JSON.stringify(text)} has a { with no name and } after it. For the sign itself, write {{}.`);
}

function stepsOf(pattern: string): Step[] {
  return pattern.split(BRACES).flatMap((piece, index): Step[] => {
    if (index % 2) return [isSign(piece) ? { letter: piece } : { run: keyOf(piece) }];
    return lettersOf(piece).map((letter) => (letter === '*' ? { run: '' } : { letter: letter.toLowerCase() }));
  });
}

/** Matches a whole text, in any letter case, and without the spaces round it. */
export class Pattern {
  private readonly steps: Step[];
  /** For a pattern with no `*` and no braces, which most are. */
  private readonly plainText: string | undefined;
  /** The same few names come up in every map. */
  private readonly answers = new Map<string, Captures | null>();

  constructor(pattern: string) {
    if (pattern.length > LONGEST_PATTERN) {
      throw new InputError(`The pattern is past the limit of ${LONGEST_PATTERN} characters.`);
    }
    refuseOpenBrace(pattern);
    this.steps = stepsOf(pattern.trim());
    this.plainText = /[*{]/.test(pattern) ? undefined : keyOf(pattern);
  }

  match(text: string): Captures | null {
    if (this.plainText !== undefined) return keyOf(text) === this.plainText ? NO_CAPTURES : null;
    let answer = this.answers.get(text);
    if (answer === undefined) {
      answer = this.search(lettersOf(text.trim()));
      this.answers.set(text, answer);
    }
    return answer;
  }

  /** `fits[s][i]` is 1 where the steps from s match the letters from i. A table, unlike backtracking, cannot blow up. */
  private tableFor(letters: readonly string[]): Uint8Array[] | null {
    const lower = letters.map((letter) => letter.toLowerCase());
    const fits = [new Uint8Array(letters.length + 1).fill(1, -1)];
    for (const step of this.steps.toReversed()) {
      const [rest, row] = [fits[0], new Uint8Array(letters.length + 1)];
      for (let i = letters.length; i >= 0; i--) {
        if ('letter' in step) row[i] = lower[i] === step.letter ? rest[i + 1] : 0;
        else if (!step.run) row[i] = rest[i] | row[i + 1];
        else row[i] = i < letters.length && !/[\s,]/.test(letters[i]) ? rest[i + 1] | row[i + 1] : 0;
      }
      if (!row.includes(1)) return null;
      fits.unshift(row);
    }
    return fits[0][0] ? fits : null;
  }

  /** A `*` takes as little as it can, and a `{name}` as much. */
  private search(letters: readonly string[]): Captures | null {
    const fits = this.tableFor(letters);
    if (!fits) return null;
    const captures = new Map<string, string>();
    let at = 0;
    this.steps.forEach((step, index) => {
      const start = at;
      if ('letter' in step) at++;
      else if (!step.run) at = fits[index + 1].indexOf(1, at);
      else {
        do at++;
        while (fits[index][at]);
        captures.set(step.run, letters.slice(start, at).join(''));
      }
    });
    return captures.size ? captures : NO_CAPTURES;
  }
}

/** The names in braces, in lower case. */
export function placeholdersIn(template: string): string[] {
  refuseOpenBrace(template);
  return [...template.matchAll(BRACES)].flatMap(([, name]) => (isSign(name) ? [] : keyOf(name)));
}

/** Undefined if `lookUp` has nothing for one of its names. */
export function fillTemplate(template: string, lookUp: (name: string) => string | undefined): string | undefined {
  const pieces = template
    .split(BRACES)
    .map((piece, index) => (index % 2 && !isSign(piece) ? lookUp(keyOf(piece)) : piece));
  return pieces.includes(undefined) ? undefined : pieces.join('');
}
