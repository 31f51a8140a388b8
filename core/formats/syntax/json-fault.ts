// JSON.parse words its errors differently in each engine, and often gives no place. This runs only once it has failed.

const EXPECTED = {
  value: 'a value',
  name: 'a name in double quotes',
  colon: '":"',
  '}': '"," or "}"',
  ']': '"," or "]"',
  end: 'the end of the file',
};

const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const BLANKS = /[ \t\r\n]*/y;

function matchLength(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0].length ?? 0;
}

/** The index of the closing quote, or of the first character that a string may not hold. */
function stringEnd(text: string, start: number): number {
  let index = start + 1;
  while (index < text.length && text[index] !== '"' && text[index] >= ' ') {
    const length = text[index] === '\\' ? matchLength(ESCAPE, text, index) : 1;
    if (!length) break;
    index += length;
  }
  return index;
}

/** Where text stops being JSON, and why. */
export function firstJsonFault(text: string): { index: number; cause: string } {
  const closers: ('}' | ']')[] = [];
  const afterValue = () => closers.at(-1) ?? 'end';
  let expected: keyof typeof EXPECTED = 'value';
  let [index, justOpened] = [0, false];
  const fault = (cause: string) => ({
    index,
    cause: index < text.length ? cause : 'The file ends in the middle of its JSON. It may have been cut short.',
  });

  for (; ; index++) {
    index += matchLength(BLANKS, text, index);
    const character = text[index];
    const mayClose = justOpened || expected === closers.at(-1);
    justOpened = false;
    if (character && mayClose && character === closers.at(-1)) {
      closers.pop();
      expected = afterValue();
    } else if (character === ',' && (expected === '}' || expected === ']')) {
      expected = expected === '}' ? 'name' : 'value';
    } else if (character === ':' && expected === 'colon') {
      expected = 'value';
    } else if (character === '"' && (expected === 'name' || expected === 'value')) {
      index = stringEnd(text, index);
      if (text[index] === '\\') return fault('A backslash in JSON text must be doubled.');
      if (text[index] !== '"') return fault('This text has no closing quote before its line break or tab.');
      expected = expected === 'name' ? 'colon' : afterValue();
    } else if ((character === '{' || character === '[') && expected === 'value') {
      closers.push(character === '{' ? '}' : ']');
      expected = character === '{' ? 'name' : 'value';
      justOpened = true;
    } else if (expected === 'value' && matchLength(SCALAR, text, index)) {
      index += matchLength(SCALAR, text, index) - 1;
      expected = afterValue();
    } else if (character === '/') {
      return fault('JSON has no comments.');
    } else if (character === closers.at(-1) && text.slice(0, index).trimEnd().endsWith(',')) {
      return fault(`JSON allows no comma before "${character}".`);
    } else {
      return fault(`Expected ${EXPECTED[expected]} but found ${JSON.stringify(character)}.`);
    }
  }
}
