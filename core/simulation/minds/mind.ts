import type { Behaviour, Call, State } from '../../scene/npcs/behaviours.ts';
import type { Actor, BehaviourRunner } from '../actor.ts';
import type { Blackboard } from '../blackboard.ts';
import { perform } from './actions.ts';
import { allHold } from './conditions.ts';
import { CLOCK_SLACK, type Task } from './tasks.ts';

/** Seconds between an NPC's turns. An event, an arrival or a failed route brings the next one forward. */
export const TURN_SECONDS = 0.1;
/** Runs one NPC's state machine. */
export class StateMachine implements BehaviourRunner {
  turnTime = 0;

  private behaviour: Behaviour | null = null;
  private script: Task | null = null;
  private updates: (Task | null)[] = [];
  private lastTurnTime = 0;
  private rollTime = 0;
  /** Set by `start`, which a game's action may call from inside the very task that must end. */
  private mustRestart = false;
  private readonly mind: Blackboard<Actor>;

  constructor(private readonly actor: Actor) {
    this.mind = actor.mind;
  }

  get isActive(): boolean {
    return this.mind.behaviourName !== '' || this.mustRestart;
  }

  start(behaviourName: string): void {
    this.mind.behaviourName = behaviourName;
    this.mustRestart = true;
    this.mind.isWoken = true;
    this.lastTurnTime = this.actor.cast.time;
    this.actor.values.define(this.lookUp()?.values ?? []);
  }

  /** After an edit, it stays in the state of the same name, and starts that over only if its actions differ. */
  followRules(): void {
    const { state } = this.mind;
    this.behaviour = this.lookUp();
    this.actor.values.define(this.behaviour?.values ?? []);
    const same = this.behaviour?.states.find(({ name }) => name === state?.name);
    const actionsOf = ({ enter, update }: State) => JSON.stringify([enter, update]);
    if (!state || !same) this.mustRestart ||= this.mind.behaviourName !== '';
    else if (actionsOf(same) === actionsOf(state)) this.mind.state = same;
    else this.enter(same, -1);
  }

  tick(time: number): void {
    const isDue = time >= this.turnTime - CLOCK_SLACK;
    if (!isDue && !this.mind.isWoken) return;
    if (isDue) this.turnTime = Math.max(time, this.turnTime + TURN_SECONDS);
    this.mind.isWoken = false;
    this.mind.seconds = time - this.lastTurnTime;
    this.lastTurnTime = time;
    this.actor.values.drain(this.mind.seconds);
    if (this.mustRestart) {
      this.mustRestart = false;
      this.behaviour = this.lookUp();
      if (this.mind.behaviourName && !this.behaviour)
        this.mind.reportOnce(`There is no behaviour "${this.mind.behaviourName}".`);
      this.leave();
      this.enter(this.behaviour?.states[0] ?? null, -1);
    }
    this.act();
    const hasChanged = !this.mustRestart && this.takeTransition(time);
    this.mind.hasArrived = false;
    if (hasChanged) this.act();
    this.mind.expireEvents(time, hasChanged);
  }

  private lookUp(): Behaviour | null {
    return this.actor.cast.rules.behaviours.find(({ name }) => name === this.mind.behaviourName) ?? null;
  }

  private act(): void {
    if (this.script?.next().done) {
      this.script = null;
      this.mind.isDone = true;
    }
    this.mind.state?.update.forEach((call, index) => {
      const task = this.updates[index] ?? perform(this.actor, call);
      this.updates[index] = task.next().done ? null : task;
    });
  }

  private takeTransition(time: number): boolean {
    const { behaviour } = this;
    const { state } = this.mind;
    if (!state || !behaviour) return false;
    const mayRoll = time >= this.rollTime - CLOCK_SLACK;
    if (mayRoll) this.rollTime += 1;
    for (const [index, { from, to, conditions, actions }] of behaviour.transitions.entries()) {
      if (from ? from !== state.name : to === state.name) continue;
      const next = behaviour.states.find(({ name }) => name === to);
      if (!next) this.mind.complain(`the state "${to}", which it does not have`);
      if (!next || !allHold(this.actor, conditions, mayRoll)) continue;
      this.leave();
      this.performAtOnce(actions);
      this.enter(next, index);
      return true;
    }
    return false;
  }

  private leave(): void {
    this.endTasks();
    this.performAtOnce(this.mind.state?.exit ?? []);
  }

  private endTasks(): void {
    for (const task of [this.script, ...this.updates]) task?.return();
    this.script = null;
    this.updates = [];
    if (this.mind.drives) this.actor.stop();
    this.mind.drives = false;
  }

  /** A lasting action gets only its first turn. */
  private performAtOnce(calls: readonly Call[]): void {
    for (const call of calls) perform(this.actor, call).next();
  }

  private enter(state: State | null, transition: number): void {
    const { actor } = this;
    const from = this.mind.state?.name ?? '';
    if (transition < 0) this.endTasks();
    this.mind.state = state;
    this.mind.entryTime = actor.cast.time;
    this.rollTime = this.mind.entryTime + 1;
    this.mind.isDone = false;
    this.mind.hasFailed = false;
    if (!state) return;
    this.script = inOrder(actor, state.enter);
    actor.report({ type: 'state', from, to: state.name, transition });
    actor.animate(state.animation);
  }
}

function* inOrder(actor: Actor, calls: readonly Call[]): Task {
  for (const call of calls) {
    yield* perform(actor, call);
    actor.mind.hasFailed = false;
  }
}
