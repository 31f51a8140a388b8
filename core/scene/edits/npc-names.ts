// NPC rules refer to things by name, so a rename must reach every use. Each function here changes only the uses.
import { placedObjects } from '../layers.ts';
import { type Behaviour, type NpcRules, npcRulesOf } from '../npcs/behaviours.ts';
import { printTarget, type TargetName } from '../npcs/targets.ts';
import type { SceneObject, SpawnDetails } from '../objects.ts';
import type { Project } from '../project.ts';
import { changeEveryRole } from './everywhere.ts';
import { type CallKind, changeEveryArgument, changeEveryCall, changeEveryDecision } from './npc-calls.ts';

export type FollowName = (project: Project, oldName: string, name: string) => Project;

export function changeRules(project: Project, change: (rules: NpcRules) => Partial<NpcRules>): Project {
  const rules = npcRulesOf(project);
  return { ...project, npcs: { ...rules, ...change(rules) } };
}

/** An empty name takes the detail off the spawns. */
export function followInSpawns(detail: Exclude<keyof SpawnDetails, 'keys' | 'statuses' | 'unitRole'>): FollowName {
  return (project, oldName, name) =>
    changeEveryRole(project, (role) =>
      role.kind === 'spawn' && role[detail] === oldName ? { ...role, [detail]: name || undefined } : role,
    );
}

function inArguments(project: Project, change: Parameters<typeof changeEveryArgument>[1]): Project {
  return project.npcs ? { ...project, npcs: changeEveryArgument(project.npcs, change) } : project;
}

export function followInTargets(kind: TargetName['kind']): FollowName {
  return (project, oldName, name) =>
    inArguments(project, (argument, parameter) => {
      if (kind === 'waypoint' && parameter.kind === 'waypoints' && Array.isArray(argument)) {
        return argument.map((each) => (each === oldName ? name : each));
      }
      const isUse = parameter.kind === 'target' && argument === printTarget({ kind, name: oldName });
      return isUse ? printTarget({ kind, name }) : argument;
    });
}

export function followInText(calls: string[], key: string): FollowName {
  return (project, oldName, name) =>
    inArguments(project, (argument, parameter, call) => {
      const isUse = calls.includes(call.name) && parameter.name === key && argument === oldName;
      return isUse ? name : argument;
    });
}

/** For an object that has been renamed. While another still has the old name, behaviours keep to that one. */
export function followObject(project: Project, { name: oldName, role }: SceneObject, name: string): Project {
  if (!project.npcs || !oldName || !name) return project;
  const namesakes = project.scenes.flatMap(({ layers }) =>
    placedObjects(layers).filter(({ object }) => object.name === oldName),
  );
  const isLast = !namesakes.some(({ object }) => object.role.kind === role.kind);
  const own = role.kind === 'waypoint' ? 'waypoint' : role.kind === 'spawn' ? 'npc' : null;
  const followed = own && isLast ? followInTargets(own)(project, oldName, name) : project;
  return namesakes.length ? followed : followInTargets('object')(followed, oldName, name);
}

export const followTree: FollowName = (project, oldName, name) =>
  inArguments(project, (argument, { kind }) => (kind === 'decisionTree' && argument === oldName ? name : argument));

export const followFaction: FollowName = (project, oldName, name) => {
  const inSpawns = followInSpawns('faction')(project, oldName, name);
  return changeRules(name ? followInTargets('faction')(inSpawns, oldName, name) : inSpawns, ({ factions }) => ({
    factions: factions.map((faction) => ({
      ...faction,
      hostileTo: faction.hostileTo.flatMap((each) => (each === oldName ? name || [] : each)),
    })),
  }));
};

export const followActivity: FollowName = (project, oldName, name) => {
  const inWaypoints = changeEveryRole(project, (role) => {
    if (role.kind !== 'waypoint' || !role.activities.includes(oldName)) return role;
    return {
      ...role,
      activities: [...new Set(role.activities.flatMap((each) => (each === oldName ? name || [] : each)))],
    };
  });
  return changeRules(inWaypoints, ({ decisionTrees }) => ({
    decisionTrees: decisionTrees.map((tree) => ({
      ...tree,
      root: changeEveryDecision(tree.root, (each) =>
        name && each.kind === 'activity' && each.activity === oldName ? { ...each, activity: name } : each,
      ),
    })),
  }));
};

export function followCall(wanted: CallKind): FollowName {
  return (project, oldName, name) =>
    changeRules(project, (rules) =>
      changeEveryCall(rules, (call, kind) => (kind === wanted && call.name === oldName ? { ...call, name } : call)),
    );
}

/** An empty name drops the argument. */
export function followParameter(wanted: CallKind, callName: string): FollowName {
  return (project, oldName, name) =>
    changeRules(project, (rules) =>
      changeEveryCall(rules, (call, kind) => {
        if (kind !== wanted || call.name !== callName || !Object.hasOwn(call.arguments, oldName)) return call;
        const { [oldName]: argument, ...others } = call.arguments;
        return { ...call, arguments: name ? { ...others, [name]: argument } : others };
      }),
    );
}

export function renameState(behaviour: Behaviour, index: number, name: string): Behaviour {
  const state = behaviour.states[index];
  const follow = (end: string) => (end === state.name ? name : end);
  return {
    ...behaviour,
    states: behaviour.states.with(index, { ...state, name }),
    transitions: behaviour.transitions.map((each) => ({ ...each, from: follow(each.from), to: follow(each.to) })),
  };
}

/** Its transitions go with it. */
export function removeState(behaviour: Behaviour, index: number): Behaviour {
  const { name } = behaviour.states[index];
  return {
    ...behaviour,
    states: behaviour.states.toSpliced(index, 1),
    transitions: behaviour.transitions.filter(({ from, to }) => from !== name && to !== name),
  };
}
