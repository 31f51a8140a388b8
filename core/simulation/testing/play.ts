// Builds small nav scenes with NPCs, and runs them.

import { projectOf, room, spot } from '../../bake/testing/scenes.ts';
import { LiveProject } from '../../runtime/live-project.ts';
import { newAgentType } from '../../scene/defaults.ts';
import { NO_NPC_RULES, newState } from '../../scene/npcs/behaviours.ts';
import { bindNames } from '../../scene/references/names.ts';

export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const placed = (name, x, y, role) => ({ ...spot(x, y), name, role });
export const npc = (name, x, y, details = {}) => placed(name, x, y, { kind: 'spawn', agent: 'small', ...details });
export const road = (to, more = {}) => ({ to, oneWay: false, requires: '', ...more });
export const waypoint = (name, x, y, edges = [], ...activities) =>
  placed(name, x, y, { kind: 'waypoint', edges, activities });
export const agent = (id, name, radius, more = {}) => ({ ...newAgentType(id, name, radius), ...more });

export const when = (from, to, ...conditions) => ({ from, to, conditions, actions: [] });
/** `states` is by name: a list of enter actions, or the state's parts. */
export const behaviour = (name, states, transitions = [], values = []) => ({
  name,
  states: Object.entries(states).map(([key, parts], index) =>
    newState(index + 1, key, Array.isArray(parts) ? { enter: parts } : parts),
  ),
  transitions,
  values,
});

/** Takes rules and roles that give names, and binds those to ids as the editor would. */
export function projectWith(scenes, { agents = [], ...rules } = {}) {
  const project = projectOf(...scenes);
  const npcs = { ...NO_NPC_RULES, ...rules };
  for (const list of ['behaviours', 'decisionTrees', 'units', 'factions']) {
    npcs[list] = npcs[list].map((element, index) => ({ id: index + 1, ...element }));
  }
  return bindNames({ ...project, agentTypes: [...project.agentTypes, ...agents], npcs });
}

export function watch(simulation) {
  const events = [];
  simulation.listen((event) => events.push(event));
  const run = (seconds, eachStep = () => {}, rate = 60) => {
    for (let step = 0; step < Math.round(seconds * rate); step++) {
      simulation.step(1 / rate);
      eachStep();
    }
  };
  /** Returns the time at which it held. */
  const until = (holds, seconds, eachStep?, rate = 60) => {
    for (const end = simulation.time + seconds; !holds(); run(1 / rate, eachStep, rate)) {
      if (simulation.time > end) throw new Error(`Not so after ${seconds} s: ${holds}`);
    }
    return simulation.time;
  };
  const heard = (type, who?) => events.filter((event) => event.type === type && (!who || event.npc === who));
  return { simulation, events, run, until, heard };
}

export function playProject(project, options = {}) {
  const live = new LiveProject(project);
  const scene = live.scene();
  return { live, scene, project, ...watch(scene.createSimulation({ seed: 1, ...options })) };
}

export const play = (width, height, figures = [], rules = {}, options = {}) =>
  playProject(projectWith([room(width, height, figures)], rules), options);

/** Spawns one that is on its way. */
export function send(simulation, from, to, options = {}) {
  const walker = simulation.spawn({ agent: 'small', at: from, ...options });
  walker.moveTo(to);
  return walker;
}
