// Whom the target "hostile" means. The rules given here have names in place of ids, as `rulesWithNames` makes them.
import { objectsWithRole } from '../objects-with-role.ts';
import type { Project } from '../project.ts';
import { findReferred, nameOf } from '../references/reference.ts';
import { type Behaviour, type Call, type Decision, type NpcRules, npcRulesOf, type Signature } from './behaviours.ts';
import { actionsIn, actionsOf, argumentsFor, conditionsOf } from './calls.ts';

/** The name, or the status, that marks the player's character. */
export const PLAYER = 'player';

/** Hostility is mutual, whichever side lists it. */
export function enemiesOf({ factions }: NpcRules, faction: string): string[] {
  return factions.flatMap(({ name, hostileTo }) => {
    if (name === faction) return hostileTo.map(String);
    return hostileTo.includes(faction) ? [name] : [];
  });
}

/** While no faction is hostile to another, the player is hostile to all but its own faction. */
export function hasHostility({ factions }: NpcRules): boolean {
  return factions.some(({ hostileTo }) => hostileTo.length > 0);
}

export function isHostileToPlayer(rules: NpcRules, faction: string, playerFaction: string): boolean {
  if (hasHostility(rules)) return enemiesOf(rules, faction).includes(playerFaction);
  return faction === '' || faction !== playerFaction;
}

function conditionsIn(decision: Decision | undefined): Call[] {
  return decision?.kind === 'question'
    ? [...decision.conditions, ...[decision.yes, decision.no].flatMap(conditionsIn)]
    : [];
}

/** The behaviour's actions and conditions that are aimed at a hostile, with those of its routines. */
export function callsAtHostile(rules: NpcRules, behaviour: Behaviour): Call[] {
  const actions = actionsIn(behaviour);
  const conditions = [
    ...behaviour.transitions.flatMap((transition) => transition.conditions),
    ...actions.flatMap(({ name, arguments: { tree } }) =>
      name === 'routine' && typeof tree === 'string' ? conditionsIn(findReferred(rules.decisionTrees, tree)?.root) : [],
    ),
  ];
  const aimed = (calls: Call[], signatures: Signature[]) =>
    calls.filter((call) => {
      const signature = signatures.find(({ name }) => name === call.name);
      return signature?.parameters.some(
        ({ name, kind }) => kind === 'target' && argumentsFor(signature, call)[name] === 'hostile',
      );
    });
  return [...aimed(actions, actionsOf(rules)), ...aimed(conditions, conditionsOf(rules))];
}

/** The names of each spawn's behaviour and faction. */
export function spawnedSides(project: Project): { behaviour: string; faction: string }[] {
  const { behaviours, factions } = npcRulesOf(project);
  return project.scenes
    .flatMap((scene) => objectsWithRole(scene, 'spawn'))
    .map(({ object: { role } }) => ({
      behaviour: role.behaviour ? nameOf(behaviours, role.behaviour) : '',
      faction: role.faction ? nameOf(factions, role.faction) : '',
    }));
}
