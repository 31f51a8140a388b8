import { expect, test } from 'vitest';
import { WordReader } from './word-reader.ts';

function wordsOf(reader, line, position = 0) {
  const words = [];
  reader.begin(line, position);
  for (let word = reader.next(); word !== null; word = reader.next()) words.push(word);
  return words;
}

test('words are parted by any number of spaces, and one met before is not interpreted again', () => {
  const interpreted = [];
  const reader = new WordReader((word) => interpreted.push(word) && word.toUpperCase());
  expect(wordsOf(reader, 'skip|  a bc   a ', 5)).toEqual(['A', 'BC', 'A']);
  expect(wordsOf(reader, 'bc b')).toEqual(['BC', 'B']);
  expect(interpreted).toEqual(['a', 'bc', 'b']);
});

test('with more distinct words than it remembers, none is taken for another', () => {
  const words = Array.from({ length: 40_000 }, (_, index) => `1:${index}`);
  const reader = new WordReader(String);
  expect(wordsOf(reader, [...words, ...words].join(' '))).toEqual([...words, ...words]);
});
