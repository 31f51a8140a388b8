import { PAVING, STONE } from '../art/palette.ts';
import type { Stamp } from '../sheet.ts';
import { is, onEach, type RuleParts, rule, ruleSet, SIDE_SETS, ValueSheet } from '../tile-rules.ts';

/** A street gets a kerb wherever it ends, but for the scene's edge and a ramp. */
export function streetRules({ kerbs, tarmac }: { kerbs: Record<string, Stamp>; tarmac: Stamp[] }) {
  const values = new ValueSheet(4, 'Street plan');
  const street = values.addValue('Street', STONE[2]);
  const ramp = values.addValue('Ramp', PAVING[3]);
  const kerb = (sides: string): RuleParts => ({
    ...rule({ here: is(street), ...onEach(sides, '!*') }, kerbs[sides]),
    outside: 'nearest',
  });
  const streets = ruleSet(1, 'Streets', values, {
    Kerbs: SIDE_SETS.filter(Boolean).map(kerb),
    Tarmac: [rule({ here: is(street) }, ...tarmac)],
  });
  return { values, street, ramp, streets };
}
