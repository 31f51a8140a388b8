import { defaultFilter } from 'cmdk';
import type { Command } from '../../kernel/commands/command.ts';

/** A command also matches by its menu's name, but ranks below commands whose label matches. */
const MENU_WEIGHT = 0.1;
/** Below a label that has the very words, and above one that only has their letters in order. */
const MEANING_SCORE = 0.5;
/** A match this much weaker than the best has only some scattered letters in common with the search. */
const NOISE = 0.03;

/** A label that has one word of a group is found by the others too. */
const SYNONYMS = [
  ['new', 'add', 'create'],
  ['delete', 'remove'],
  ['duplicate', 'clone'],
  ['turn', 'rotate'],
  ['flip', 'mirror'],
  ['find', 'search'],
  ['settings', 'preferences', 'options'],
  ['scene', 'map', 'level'],
  ['route', 'path'],
  ['quit', 'exit'],
];

type Searchable = Pick<Command, 'label' | 'keywords'> & { menu: string };

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{Letter}\d]+/gu) ?? [];

/** Whether each wanted word starts a word of the label, a keyword, or a synonym of either. */
function means({ label, keywords = '' }: Searchable, wanted: string[]): boolean {
  const known = wordsOf(`${label} ${keywords}`).flatMap((word) => SYNONYMS.find((all) => all.includes(word)) ?? word);
  return wanted.length > 0 && wanted.every((start) => known.some((word) => word.startsWith(start)));
}

/** The matching commands, best first. Ties keep their order. */
export function searchCommands<T extends Searchable>(commands: readonly T[], search: string): T[] {
  const wanted = search.trim();
  if (!wanted) return [...commands];
  const scoreOf = (command: T) =>
    Math.max(
      defaultFilter(command.label, wanted),
      means(command, wordsOf(wanted)) ? MEANING_SCORE : 0,
      MENU_WEIGHT * defaultFilter(`${command.menu} ${command.label}`, wanted),
    );
  const scored = commands.map((command) => ({ command, score: scoreOf(command) })).sort((a, b) => b.score - a.score);
  return scored.filter(({ score }) => score > NOISE * scored[0].score).map(({ command }) => command);
}
