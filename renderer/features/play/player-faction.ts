// Which side the player is on, and who then takes notice of it. The rules have names in place of ids.
import type { NpcRules } from '../../../core/scene/npcs/behaviours.ts';
import { actionsIn } from '../../../core/scene/npcs/calls.ts';
import { callsAtHostile, enemiesOf, isHostileToPlayer, spawnedSides } from '../../../core/scene/npcs/hostility.ts';
import type { Project } from '../../../core/scene/project.ts';
import { rulesWithNames } from '../../../core/scene/references/names.ts';
import type { Npc } from '../../../core/simulation/types.ts';

type Watcher = Pick<Npc, 'behaviour' | 'faction'>;

/** The NPCs whose behaviours look for a hostile, and those of them that also chase. */
function watchersAmong(rules: NpcRules, npcs: readonly Watcher[]) {
  const watching = rules.behaviours.filter((behaviour) => callsAtHostile(rules, behaviour).length);
  const chasing = watching.filter((behaviour) => actionsIn(behaviour).some(({ name }) => name === 'chase'));
  const [watchers, chasers] = [watching, chasing].map((behaviours) =>
    npcs.filter(({ behaviour }) => behaviours.some(({ name }) => name === behaviour)),
  );
  return { watchers, chasers };
}

/** The faction that most NPCs would come after, or else look out for. One called "player" is meant for it, if any would. */
export function likeliestFaction(rules: NpcRules, npcs: readonly Watcher[]): string {
  const { watchers, chasers } = watchersAmong(rules, npcs);
  const count = (among: Watcher[], side: string) =>
    among.filter(({ faction }) => isHostileToPlayer(rules, faction, side)).length;
  const sides = [...new Set(rules.factions.flatMap(({ name, hostileTo }) => [...hostileTo.map(String), name]))];
  const own = sides.find((side) => /^players?$/i.test(side));
  if (own && (count(watchers, own) || !watchers.length)) return own;
  const hunted = sides.filter((side) => enemiesOf(rules, side).length);
  return (
    hunted.sort((a, b) => count(chasers, b) - count(chasers, a) || count(watchers, b) - count(watchers, a))[0] ?? ''
  );
}

/** Why the NPCs that would chase a hostile, or else look for one, all ignore the player. Null if one does not. */
export function whyIgnored(rules: NpcRules, npcs: readonly Watcher[], side: string): string | null {
  const { watchers, chasers } = watchersAmong(rules, npcs);
  const meant = chasers.length ? chasers : watchers;
  if (!meant.length || meant.some(({ faction }) => isHostileToPlayer(rules, faction, side))) return null;
  const [{ behaviour, faction }] = meant;
  const ignores = `The behaviour "${behaviour}" ignores the player`;
  if (!faction) return `${ignores}: its NPCs have no faction.`;
  if (!side) return `${ignores}, who has no faction.`;
  return faction === side
    ? `${ignores}: both are of "${side}".`
    : `${ignores}: "${faction}" is not hostile to "${side}".`;
}

/** The likeliest faction before the game runs. */
export function factionAtStart(project: Project): string {
  return likeliestFaction(rulesWithNames(project), spawnedSides(project));
}
