import { LEAF, THATCH, WOOD } from '../art/palette.ts';
import type { Stamp } from '../sheet.ts';
import { is, onEach, rule, ruleSet, SIDE_SETS, ValueSheet } from '../tile-rules.ts';

/** Fences join their neighbours, and pumpkins grow here and there among the cabbages. */
export function farmRules(stamps: Record<'wheat' | 'cabbages' | 'pumpkin', Stamp> & { fences: Record<string, Stamp> }) {
  const values = new ValueSheet(6, 'Farmland');
  const fence = values.addValue('Fence', WOOD[3]);
  const wheat = values.addValue('Wheat', THATCH[3]);
  const vegetables = values.addValue('Vegetables', LEAF[3]);
  const farms = ruleSet(3, 'Farms', values, {
    Fences: SIDE_SETS.map((joins) => rule(onEach(['here', ...joins], is(fence)), stamps.fences[joins])),
    Crops: [
      rule({ here: is(wheat) }, stamps.wheat),
      { ...rule({ here: is(vegetables) }, stamps.pumpkin), chance: 0.35 },
      rule({ here: is(vegetables) }, stamps.cabbages),
    ],
  });
  return { values, fence, wheat, vegetables, farms };
}
