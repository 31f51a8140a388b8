import { defaultFilter } from 'cmdk';

/** A word of the menu's name finds its commands, after all those whose own labels match well. */
const MENU_WEIGHT = 0.1;

/** Those that match, best first, and otherwise in the order given. */
export function searchCommands<T extends { label: string; menu: string }>(commands: readonly T[], search: string): T[] {
  const wanted = search.trim();
  if (!wanted) return [...commands];
  const scoreOf = ({ label, menu }: T) =>
    Math.max(defaultFilter(label, wanted), MENU_WEIGHT * defaultFilter(`${menu} ${label}`, wanted));
  return commands
    .map((command) => ({ command, score: scoreOf(command) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ command }) => command);
}
