import { Asterisk, CirclePlay } from 'lucide-react';
import type { Behaviour, NpcRules } from '../../../../core/scene/npcs/behaviours.ts';
import { actionsOf } from '../../../../core/scene/npcs/calls.ts';
import type { Project } from '../../../../core/scene/project.ts';
import { nameOf, type Reference } from '../../../../core/scene/references/reference.ts';
import type { GraphChoice } from '../../npcs/index.ts';
import type { LogEntry, NpcSnapshot } from '../../play/index.ts';
import { actionsText, conditionsText } from '../call-text.ts';
import { bendsApart, curveBetween, labelSlider } from './curves.ts';
import { type Arrow, type Box, box } from './Graph.tsx';
import { NODE, stateOf } from './layout.ts';

/** It still takes the pointer, for its tooltip. */
const FIXED: Partial<Box> = {
  draggable: false,
  selectable: false,
  focusable: false,
  connectable: false,
  style: { pointerEvents: 'all' },
};

/**
 * A node's id is its index in this list: the states, then '' for "Any state", then missing states that are referred to.
 */
export function nodeStates(behaviour: Behaviour): Reference[] {
  const own: Reference[] = behaviour.states.map(({ id }) => id);
  const ends = behaviour.transitions.flatMap(({ from, to }) => [stateOf(behaviour, from), stateOf(behaviour, to)]);
  return [...own, ...new Set(ends.filter((end) => !own.includes(end)).sort())];
}

/**
 * `watched` are the NPCs whose states are highlighted: the selected NPC if it has this behaviour, or else all that do.
 */
export function stateBoxes(
  behaviour: Behaviour,
  rules: NpcRules,
  choice: GraphChoice,
  npcs: NpcSnapshot[],
  watched: NpcSnapshot[],
): Box[] {
  const { states } = behaviour;
  const actions = actionsOf(rules);
  const [left, bottom] = states.length
    ? [Math.min(...states.map(({ x }) => x)), Math.max(...states.map(({ y }) => y))]
    : [0, 0];
  return nodeStates(behaviour).map((reference, index) => {
    const name = nameOf(states, reference);
    const state = states.at(index);
    if (!state) {
      const position = { x: left + (index - states.length) * (NODE.width + 40), y: bottom + NODE.height + 56 };
      if (!name) {
        const data: Box['data'] = { title: 'Any state', detail: '', icon: Asterisk, look: 'quiet' };
        return box(String(index), behaviour.anyState ?? position, data, { selected: choice.kind === 'anyState' });
      }
      return box(String(index), position, { title: name, detail: 'No such state', look: 'invalid' }, FIXED);
    }
    const signatureOf = (call: { name: string }) => actions.find((each) => each.name === call.name);
    const calls = [...state.enter, ...state.update];
    const data: Box['data'] = {
      title: name,
      detail: actionsText(calls, actions),
      icon: index ? undefined : CirclePlay,
      look: [...calls, ...state.exit].every(signatureOf) ? undefined : 'invalid',
      count: npcs.filter((npc) => npc.state === name).length,
      isLit: watched.some((npc) => npc.state === name),
    };
    return box(String(index), state, data, { selected: choice.kind === 'state' && choice.index === index });
  });
}

export function transitionArrows(
  behaviour: Behaviour,
  boxes: Box[],
  project: Project,
  choice: GraphChoice,
  taken: LogEntry[],
  choose: (index: number) => void,
): Arrow[] {
  const { states, transitions } = behaviour;
  const nodes = nodeStates(behaviour);
  const nodeOf = (end: Reference) => nodes.indexOf(stateOf(behaviour, end));
  const texts = transitions.map(({ conditions }) => conditionsText(conditions, project));
  const ends = transitions.map(({ from, to }) => [nodeOf(from), nodeOf(to)].sort((a, b) => a - b));
  const slide = labelSlider(boxes.map(({ position }) => position));
  return transitions.map(({ from, to }, index) => {
    // Arrows between the same two nodes are spread as one group, whichever way they point.
    const [first, last] = ends[index];
    const bundle = [...ends.keys()].filter((at) => ends[at][0] === first && ends[at][1] === last);
    const labels = bundle.map((at) => texts[at]);
    const aside = bendsApart(boxes[first].position, boxes[last].position, labels)[bundle.indexOf(index)];
    const [source, target, bend] = [nodeOf(from), nodeOf(to), first === nodeOf(from) ? aside : -aside];
    const along = slide(curveBetween(boxes[source].position, boxes[target].position, bend), texts[index]);
    const flash = taken.find(({ transition }) => transition === index)?.id;
    return {
      id: String(index),
      type: 'arrow',
      source: String(source),
      target: String(target),
      ariaLabel: `From ${nameOf(states, from) || 'any state'} to ${nameOf(states, to)}`,
      selected: choice.kind === 'transition' && choice.index === index,
      data: { text: texts[index], flash, bend, along, choose: () => choose(index) },
    };
  });
}
