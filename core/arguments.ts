// Checks of what a game passes in, which may come from JavaScript with no types to stop it.
import { InputError } from './errors.ts';

export function checkPoint(point: { x: number; y: number }, role: string): void {
  if (Number.isFinite(point?.x) && Number.isFinite(point.y)) return;
  throw new InputError(`The ${role} must have finite numbers for x and y, not ${point?.x}, ${point?.y}.`);
}

export function checkAmount(amount: number, subject: string): number {
  if (Number.isFinite(amount) && amount >= 0) return amount;
  throw new InputError(`${subject} must be a finite number of zero or more, not ${amount}.`);
}

export function checkSwitch(value: boolean, meaning: string): boolean {
  if (typeof value === 'boolean') return value;
  throw new InputError(`"${meaning}" must be true or false, not ${JSON.stringify(value)}.`);
}

/** For one that is called later, when the mistake would be hard to trace. */
export function checkFunction(value: unknown, subject: string): void {
  if (typeof value !== 'function') throw new InputError(`${subject} must be a function, not ${JSON.stringify(value)}.`);
}

/** A lone string would otherwise be read as a list of letters. */
export function namesIn(list: readonly string[], option: string): readonly string[] {
  if (Array.isArray(list) && list.every((name) => typeof name === 'string')) return list;
  throw new InputError(`"${option}" must be a list of names, not ${JSON.stringify(list)}.`);
}

/** A Map would otherwise be read as empty, and a list as having the names 0, 1 and so on. */
export function entriesIn<T>(byName: Readonly<Record<string, T>>, option: string): [string, T][] {
  if (typeof byName === 'object' && byName !== null && !(Symbol.iterator in byName)) return Object.entries(byName);
  throw new InputError(`"${option}" must be a plain object, with a field for each name.`);
}
