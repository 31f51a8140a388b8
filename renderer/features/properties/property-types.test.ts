import { expect, test } from 'vitest';
import { valueOfType } from './property-types.ts';

test.each([
  ['int', { type: 'string', value: '12.6' }, 13],
  ['float', { type: 'string', value: 'heavy' }, 0],
  ['string', { type: 'float', value: 1.5 }, '1.5'],
  ['bool', { type: 'string', value: 'true' }, true],
  ['bool', { type: 'int', value: 0 }, false],
  ['color', { type: 'string', value: '#102030' }, '#102030'],
  ['color', { type: 'string', value: 'red' }, '#ffffff'],
  ['list', { name: 'gold', type: 'int', value: 3 }, [{ type: 'int', value: 3 }]],
  ['class', { type: 'list', value: [{ type: 'int', value: 3 }] }, [{ name: '1', type: 'int', value: 3 }]],
])('a change of type to %s keeps what it can of %o', (type, old, value) => {
  expect(valueOfType(type, old)).toEqual({ type, value });
});
