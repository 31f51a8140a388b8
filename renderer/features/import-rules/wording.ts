import type { Condition, ImportRule } from '../../../core/scene/import-rules.ts';
import { CONDITIONS } from '../../../core/scene/import-rules.ts';

export const CONDITION_LABELS: Record<Condition, string> = {
  layer: 'Layer',
  class: 'Class',
  property: 'Object property',
  tileProperty: 'Tile property',
  value: 'Value',
  intGrid: 'IntGrid value',
  tile: 'Tile',
};

/** Such as `Tile property enter_from = (empty)`. */
export function describeConditions(rule: ImportRule): string {
  const phrases = CONDITIONS.filter((name) => rule[name] !== undefined).map((name, index) => {
    const pattern = String(rule[name]) || '(empty)';
    return name === 'value' ? ` = ${pattern}` : `${index ? ', ' : ''}${CONDITION_LABELS[name]} ${pattern}`;
  });
  return phrases.join('') || 'No condition';
}

export function describeOutcome({ is, area }: ImportRule): string {
  return is === 'area' && area ? String(area) : is.charAt(0).toUpperCase() + is.slice(1);
}
