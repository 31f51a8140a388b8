// Where some rules match, for the rule editor to show.
import type { CellRange } from '../cells.ts';
import { type Match, Matcher } from './matcher.ts';
import type { RuleInput, RuleSetup } from './rule-input.ts';
import type { TileRule } from './tile-rules.ts';

export interface RuleCells {
  drawn: Match[];
  /** The rules match here too, but an earlier rule has stopped them. */
  stopped: Match[];
}

/**
 * Returns a function that gives one match for each cell. `all` are the rules of the set in order. The `chosen` ones
 * count as switched on and as having a tile, so that a rule shows where it would draw.
 */
export function ruleCellFinder(setup: RuleSetup, all: readonly TileRule[], chosen: ReadonlySet<TileRule>) {
  const listed = all.filter((rule) => chosen.has(rule) || setup.rules.includes(rule));
  const matcherOf = (rules: readonly TileRule[]) =>
    new Matcher({ ...setup, rules: rules.map((rule) => (rule.blocks.length ? rule : { ...rule, blocks: [[[0]]] })) });
  const [together, alone] = [matcherOf(listed), matcherOf([...chosen])];
  const byCell = (matches: Match[]) => new Map(matches.map((match) => [`${match.column},${match.row}`, match]));
  return ({ values, mask }: Omit<RuleInput, 'setup'>, range: CellRange): RuleCells => {
    const drawn = byCell(
      together.matches(values, mask, range).filter(({ ruleIndex }) => chosen.has(listed[ruleIndex])),
    );
    const stopped = [...byCell(alone.matches(values, mask, range))].flatMap(([cell, match]) =>
      drawn.has(cell) ? [] : match,
    );
    return { drawn: [...drawn.values()], stopped };
  };
}
