import type { ACTIONS, ArgumentsOf, CONDITIONS } from '../../scene/npcs/vocabulary.ts';
import type { Actor } from '../actor.ts';
import type { Task } from './tasks.ts';

/** One function for each built-in action, with the arguments that the table gives it. A lasting one returns a task. */
export type Performers = {
  [Name in (typeof ACTIONS)[number]['name']]: (
    actor: Actor,
    given: ArgumentsOf<typeof ACTIONS, Name>,
  ) => Task | undefined;
};

export type Judges = {
  [Name in (typeof CONDITIONS)[number]['name']]: (actor: Actor, given: ArgumentsOf<typeof CONDITIONS, Name>) => boolean;
};
