// JSON.parse words its errors differently in each engine, and often gives no place. This runs only once it has failed.
import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';

type Code = ReturnType<typeof printParseErrorCode>;

const UNCLOSED = 'This text has no closing quote before its line break or tab.';
const CUT_SHORT = 'The file ends in the middle of its JSON. It may have been cut short.';
const LONE_BACKSLASH = 'A backslash in JSON text must be doubled.';
const CAUSES: Partial<Record<Code, string>> = {
  InvalidCommentToken: 'JSON has no comments.',
  InvalidEscapeCharacter: LONE_BACKSLASH,
  InvalidUnicode: LONE_BACKSLASH,
  InvalidCharacter: UNCLOSED,
  UnexpectedEndOfString: UNCLOSED,
};
const EXPECTED: Partial<Record<Code, string>> = {
  PropertyNameExpected: 'a name in double quotes',
  ValueExpected: 'a value',
  ColonExpected: '":"',
  CommaExpected: '","',
  EndOfFileExpected: 'the end of the file',
};

function causeOf(code: Code, text: string, start: number, end: number): string {
  const token = text.slice(start, Math.min(end, start + 20));
  const before = text.slice(0, start).trimEnd().at(-1);
  const isCloser = (sign?: string) => sign === '}' || sign === ']';
  if (before === ',' && isCloser(token)) return `JSON allows no comma before "${token}".`;
  const isCutShort = !token || (end === text.length && !isCloser(token) && !isCloser(before));
  if (isCutShort) return CUT_SHORT;
  return CAUSES[code] ?? `Expected ${EXPECTED[code] ?? 'JSON'} but found ${JSON.stringify(token)}.`;
}

/** Calls `refuse` with where text stops being JSON, and why. It must throw, or the parser would read on. */
export function refuseJsonFault(text: string, refuse: (index: number, cause: string) => never): void {
  const onError = (code: ParseErrorCode, start: number, length: number) => {
    const cause = causeOf(printParseErrorCode(code), text, start, start + length);
    refuse(cause === CUT_SHORT && text[start] === '"' ? text.length : start, cause);
  };
  visit(text, { onError }, { disallowComments: true });
}
