import { type Behaviour, type NpcRules, npcRulesOf } from '../npcs/behaviours.ts';
import type { CallKind } from '../npcs/calls.ts';
import type { Project } from '../project.ts';
import { mapCalls } from '../references/in-rules.ts';
import { type Named, type Reference, refersTo } from '../references/reference.ts';
import { mapReferences } from '../references/walk.ts';
import { elementWithId } from './names.ts';

export function changeRules(project: Project, change: (rules: NpcRules) => Partial<NpcRules>): Project {
  const rules = npcRulesOf(project);
  return { ...project, npcs: { ...rules, ...change(rules) } };
}

/** Spawns and factions let go of it. An action cannot, so the level checks point at each that used it. */
export function removeRule(project: Project, kind: 'behaviour' | 'decisionTree' | 'unit' | 'faction', id: number) {
  const list: Named[] = npcRulesOf(project)[`${kind}s`];
  const gone = elementWithId(list, id, kind);
  const released = mapReferences(project, { [kind]: (each: Reference) => (refersTo(each, gone) ? null : each) });
  return changeRules(released, (rules) => ({ [`${kind}s`]: rules[`${kind}s`].filter((each) => each.id !== id) }));
}

/** Its transitions go with it. */
export function removeState(behaviour: Behaviour, stateId: number): Behaviour {
  const gone = elementWithId(behaviour.states, stateId, 'state');
  return {
    ...behaviour,
    states: behaviour.states.filter((state) => state !== gone),
    transitions: behaviour.transitions.filter(({ from, to }) => !refersTo(from, gone) && !refersTo(to, gone)),
  };
}

/** In every use of one of the game's actions or conditions. An empty name drops the argument. */
export function renameArgument(project: Project, wanted: CallKind, callName: string, oldName: string, name: string) {
  return changeRules(project, (rules) =>
    mapCalls(rules, (call, kind) => {
      if (kind !== wanted || call.name !== callName || !Object.hasOwn(call.arguments, oldName)) return call;
      const { [oldName]: argument, ...others } = call.arguments;
      return { ...call, arguments: name ? { ...others, [name]: argument } : others };
    }),
  );
}
