import type { ACTIONS, ArgumentsOf, CONDITIONS } from '../../scene/npcs/vocabulary.ts';
import type { LiveNpc } from '../live-npc.ts';
import type { Task } from './tasks.ts';

/** A handler for each built-in action, typed by its signature. An action that takes several turns returns a task. */
export type ActionHandlers = {
  [Name in (typeof ACTIONS)[number]['name']]: (
    npc: LiveNpc,
    given: ArgumentsOf<typeof ACTIONS, Name>,
  ) => Task | undefined;
};

export type ConditionHandlers = {
  [Name in (typeof CONDITIONS)[number]['name']]: (npc: LiveNpc, given: ArgumentsOf<typeof CONDITIONS, Name>) => boolean;
};
