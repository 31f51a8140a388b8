import { defaultFilter } from 'cmdk';

/** A command also matches by its menu's name, but ranks below commands whose label matches. */
const MENU_WEIGHT = 0.1;

/** The matching commands, best first. Ties keep their order. */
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
