import { InputError } from '../errors.ts';
import type { Value, ValueDefinition } from '../scene/npcs/behaviours.ts';
import type { Values } from './types.ts';

export class ValueStore implements Values {
  private readonly values = new Map<string, Value>();
  private definitions: readonly ValueDefinition[] = [];

  /** Values that are already set stay as they are. */
  define(definitions: readonly ValueDefinition[]): void {
    this.definitions = definitions;
    for (const { name, initial } of definitions) this.set(name, this.get(name) ?? initial);
  }

  get(name: string): Value | undefined {
    return this.values.get(name);
  }

  set(name: string, value: Value): void {
    if (typeof value === 'string' || typeof value === 'boolean') this.values.set(name, value);
    else if (typeof value !== 'number' || Number.isNaN(value)) {
      throw new InputError(`The value "${name}" must be a number, text, true or false, not ${value}.`);
    } else {
      const { least = -Infinity, most = Infinity } = this.definitions.find((each) => each.name === name) ?? {};
      this.values.set(name, Math.max(least, Math.min(most, value)));
    }
  }

  /** Does nothing if the value is not a number. A value that was never set counts as 0. */
  add(name: string, amount: number): void {
    const value = this.get(name) ?? 0;
    if (typeof value === 'number') this.set(name, value + amount);
  }

  drain(seconds: number): void {
    for (const { name, drain } of this.definitions) if (drain) this.add(name, -drain * seconds);
  }

  entries(): Iterable<[string, Value]> {
    return this.values.entries();
  }
}
