// What a pattern can ask for, with a name and colours for each.
import { type CellTest, splitTest, type ValueChoice } from '../../../core/scene/auto-tiles/tile-rules.ts';
import { valueGroupsOf, valuesOf } from '../../../core/scene/auto-tiles/values.ts';
import type { Tileset } from '../../../core/scene/tilesets.ts';

export interface Choice {
  value: ValueChoice;
  label: string;
  /** A group has one for each of its values. */
  colors: string[];
}

/** Striped, so that it is not taken for a grey value. */
const ANY_VALUE: Choice = { value: '*', label: 'Any value', colors: Array(3).fill(['#8088a0', '#c9cede']).flat() };

export function choicesOf(valueSet: Tileset | undefined): Choice[] {
  const values = valueSet ? valuesOf(valueSet) : [];
  const groups = (valueSet ? valueGroupsOf(valueSet) : []).map(
    (name): Choice => ({
      value: `@${name}`,
      label: `Any of ${name}`,
      colors: values.filter(({ group }) => group === name).map(({ color }) => color),
    }),
  );
  return [
    ...values.map(({ id, name, color }): Choice => ({ value: `${id}`, label: name, colors: [color] })),
    ...groups,
    ANY_VALUE,
  ];
}

/** Undefined for a cell that asks nothing. */
export function describeTest(test: CellTest, choices: readonly Choice[]) {
  if (!test) return undefined;
  const { choice, negated } = splitTest(test);
  const { label, colors } = choices.find(({ value }) => value === choice) ?? {
    label: 'A deleted value',
    colors: ['#00000000'],
  };
  return { label: !negated ? label : choice === '*' ? 'Empty' : `Not ${label}`, colors, negated };
}

/** A CSS background. */
export function stripes(colors: readonly string[]): string {
  const stops = colors.map((color, index) => `${color} 0 ${(100 * (index + 1)) / colors.length}%`);
  return `linear-gradient(135deg, ${stops.join(', ')})`;
}
