import * as z from 'zod';
import { InputError } from '../../errors.ts';

/** Such as `layers[2].objects[0].x`. */
function placeOf(path: readonly PropertyKey[]): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`))
    .join('');
}

function shown(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
}

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'text',
};

function unknownKind({ input, discriminator, options }: z.core.$ZodRawIssue<z.core.$ZodIssueInvalidUnion>): string {
  if (typeof discriminator !== 'string' || !Array.isArray(options)) return `${shown(input)} cannot be used here`;
  const kind: unknown = Reflect.get(Object(input), discriminator);
  if (kind === undefined) return 'this field is missing';
  return `this version of Polku knows no ${discriminator} ${shown(kind)}, only ${options.join(', ')}`;
}

/** Set here in full, since a bundler may drop zod's own English. */
function causeOf(issue: z.core.$ZodRawIssue): string {
  const found = `but found ${shown(issue.input)}`;
  if (issue.input === undefined) return 'this field is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}, ${found}`;
    case 'invalid_value':
      return `expected ${issue.values.map(shown).join(' or ')}, ${found}`;
    case 'too_small':
      return `expected ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}, ${found}`;
    case 'too_big':
      return `expected at most ${issue.maximum}, ${found}`;
    case 'invalid_key':
      return `expected a whole number as the key, ${found}`;
    case 'invalid_union':
      return unknownKind(issue);
    case 'unrecognized_keys':
      return `this version of Polku knows no field ${shown(issue.keys[0])}`;
    default:
      return `${shown(issue.input)} cannot be used here`;
  }
}

function resultOf<T>(result: z.ZodSafeParseResult<T>): T {
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt field is both unknown and missing, and the unknown name is the one to look for.
  const { path, message } = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw new InputError(`${path.length ? `${placeOf(path)}: ` : ''}${message.replace(/\.?$/, '.')}`);
}

/** Throws an InputError with the place and cause of the first fault. */
export function fromStored<T>(schema: z.ZodType<T>, stored: unknown): T {
  return resultOf(z.safeParse(schema, stored, { error: causeOf }));
}

/** Refuses whatever `fromStored` would, so that no save can make a project that does not open. */
export function toStored<T>(schema: z.ZodType<T>, value: T): unknown {
  return resultOf(z.safeEncode(schema, value, { error: causeOf }));
}
