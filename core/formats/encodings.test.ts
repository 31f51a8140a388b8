import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readText } from './encodings.ts';
import { parseJson } from './text.ts';

function read(bytes, parse = (text) => text) {
  const warnings = [];
  return { text: readText({ path: 'maps/a.tmj', bytes }, (warning) => warnings.push(warning), parse), warnings };
}

const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const NOT_UTF8 = /a\.tmj is not valid UTF-8, and was read as Windows-1252\. .* Shift-JIS.* save it as UTF-8\.$/;

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(text, 'utf16le').swap16()],
])('any JSON in %s is read with no warning, with or without a byte-order mark', (_, encode) => {
  const isRead = fc.property(fc.string({ unit: 'binary' }), fc.constantFrom('', '\ufeff'), (name, mark) => {
    const text = JSON.stringify({ name });
    expect(read(encode(mark + text))).toEqual({ text, warnings: [] });
  });
  fc.assert(isRead, { seed: 1 });
});

test('Windows-1252 keeps its letters, quotes, dashes and euro, and is announced', () => {
  expect(read(bytesOf('M', [0xe4], 'ki', [0x92, 0x96, 0x80]))).toEqual({
    text: 'Mäki’–€',
    warnings: [expect.stringMatching(NOT_UTF8)],
  });
});

test('marked UTF-8 with a stray byte loses only that byte, and is announced', () => {
  expect(read(bytesOf('\ufeffkylä ', [0xe4]))).toEqual({ text: 'kylä \ufffd', warnings: [expect.any(String)] });
});

test('Shift-JIS is announced, also where one of its letters breaks the JSON', () => {
  const [wall, table] = [
    [0x95, 0xc7],
    [0x95, 0x5c],
  ];
  expect(read(bytesOf('["', wall, '"]'), parseJson).warnings).toEqual([expect.stringMatching(NOT_UTF8)]);
  expect(() => read(bytesOf('["', table, '"]'), parseJson)).toThrow(NOT_UTF8);
});

test('a file that a power cut has padded with NUL bytes is refused for them', () => {
  expect(() => read(bytesOf('{"a": [1,', new Uint8Array(99)), parseJson)).toThrow('NUL bytes');
});
