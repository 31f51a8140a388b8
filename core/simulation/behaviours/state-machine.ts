import type { Behaviour, Call, State, Transition } from '../../scene/npcs/behaviours.ts';
import type { Blackboard } from '../blackboard.ts';
import type { BehaviourRunner, LiveNpc } from '../live-npc.ts';
import { runAction } from './actions.ts';
import { allHold } from './conditions.ts';
import { isSentByGame, type Task, TIME_TOLERANCE } from './tasks.ts';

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
  /** `start` only sets this flag, since a game's action may call it from inside the task that must end. */
  private mustRestart = false;
  private readonly blackboard: Blackboard<LiveNpc>;

  constructor(private readonly npc: LiveNpc) {
    this.blackboard = npc.blackboard;
  }

  get isActive(): boolean {
    return this.blackboard.behaviourName !== '' || this.mustRestart;
  }

  start(behaviourName: string): void {
    this.blackboard.behaviourName = behaviourName;
    this.blackboard.gameGoal = null;
    this.mustRestart = true;
    this.blackboard.isWoken = true;
    this.lastTurnTime = this.npc.simulation.time;
    this.npc.values.define(this.lookUp()?.values ?? []);
  }

  /** After an edit, the NPC stays in the state of the same name. The state restarts only if its actions changed. */
  followRules(): void {
    const { state } = this.blackboard;
    this.behaviour = this.lookUp();
    this.npc.values.define(this.behaviour?.values ?? []);
    const same = this.behaviour?.states.find(({ name }) => name === state?.name);
    const actionsOf = ({ enter, update }: State) => JSON.stringify([enter, update]);
    if (!state || !same) this.mustRestart ||= this.blackboard.behaviourName !== '';
    else if (actionsOf(same) === actionsOf(state)) this.blackboard.state = same;
    else this.enter(same, -1);
  }

  tick(time: number): void {
    const isDue = time >= this.turnTime - TIME_TOLERANCE;
    if (!isDue && !this.blackboard.isWoken) return;
    if (isDue) this.turnTime = Math.max(time, this.turnTime + TURN_SECONDS);
    this.blackboard.isWoken = false;
    this.blackboard.seconds = time - this.lastTurnTime;
    this.lastTurnTime = time;
    this.npc.values.drain(this.blackboard.seconds);
    if (this.mustRestart) {
      this.mustRestart = false;
      this.behaviour = this.lookUp();
      if (this.blackboard.behaviourName && !this.behaviour)
        this.blackboard.reportOnce(`There is no behaviour "${this.blackboard.behaviourName}".`);
      this.leave();
      this.enter(this.behaviour?.states[0] ?? null, -1);
    }
    this.act();
    const hasChanged = !this.mustRestart && this.takeTransition(time);
    this.blackboard.hasArrived = false;
    if (hasChanged) this.act();
    this.blackboard.expireEvents(time, hasChanged);
  }

  private lookUp(): Behaviour | null {
    return this.npc.simulation.rules.behaviours.find(({ name }) => name === this.blackboard.behaviourName) ?? null;
  }

  private act(): void {
    if (this.script?.next().done) {
      this.script = null;
      this.blackboard.isDone = true;
    }
    this.blackboard.state?.update.forEach((call, index) => {
      const task = this.updates[index] ?? runAction(this.npc, call);
      this.updates[index] = task.next().done ? null : task;
    });
  }

  private takeTransition(time: number): boolean {
    const { behaviour } = this;
    const { state } = this.blackboard;
    if (!state || !behaviour) return false;
    const mayRoll = time >= this.rollTime - TIME_TOLERANCE;
    if (mayRoll) this.rollTime += 1;
    const orders = this.blackboard.waitingOrders();
    for (const [index, transition] of behaviour.transitions.entries()) {
      const { from, to, conditions, actions } = transition;
      // From any state, only an order leads into the same state again. Events that NPCs send could do so for ever.
      if (from ? from !== state.name : to === state.name && !orders.some((order) => waitsFor(transition, order)))
        continue;
      const next = behaviour.states.find(({ name }) => name === to);
      if (!next) this.blackboard.reportMissing(`the state "${to}", which it does not have`);
      if (!next || !allHold(this.npc, conditions, mayRoll)) continue;
      if (isReaction(transition)) this.blackboard.gameGoal = null;
      this.leave();
      this.runActionsOnce(actions);
      this.enter(next, index);
      return true;
    }
    for (const order of orders) this.reportIfDropped(order, behaviour, state);
    return false;
  }

  /** A behaviour that never waits for the order, or whose conditions turn it down, ignores it on purpose. */
  private reportIfDropped(order: string, { name, transitions }: Behaviour, state: State): void {
    const waiting = transitions.filter((transition) => waitsFor(transition, order));
    if (!waiting.length || waiting.some(({ from }) => !from || from === state.name)) return;
    const where = `the state "${state.name}" of the behaviour "${name}"`;
    this.npc.report({
      type: 'problem',
      message: `The order "${order}" is dropped: ${where} has no transition for it.`,
    });
  }

  private leave(): void {
    this.endTasks();
    this.runActionsOnce(this.blackboard.state?.exit ?? []);
  }

  private endTasks(): void {
    for (const task of [this.script, ...this.updates]) task?.return();
    this.script = null;
    this.updates = [];
    if (this.blackboard.ownsGoal && !isSentByGame(this.npc)) this.npc.stop();
    this.blackboard.ownsGoal = false;
  }

  /** An action that takes several turns runs only its first. */
  private runActionsOnce(calls: readonly Call[]): void {
    for (const call of calls) runAction(this.npc, call).next();
  }

  private enter(state: State | null, transition: number): void {
    const { npc } = this;
    const from = this.blackboard.state?.name ?? '';
    if (transition < 0) this.endTasks();
    this.blackboard.state = state;
    this.blackboard.entryTime = npc.simulation.time;
    this.rollTime = this.blackboard.entryTime + 1;
    this.blackboard.isDone = false;
    this.blackboard.hasFailed = false;
    if (!state) return;
    this.script = inOrder(npc, state.enter);
    npc.report({ type: 'state', from, to: state.name, transition });
    npc.animate(state.animation);
  }
}

function waitsFor({ conditions }: Transition, event: string): boolean {
  return conditions.some(({ name, not, arguments: given }) => name === 'event' && !not && given.event === event);
}

const CLOCK_CONDITIONS = ['done', 'timer', 'timeOfDay', 'chance'];
const SENSE_CONDITIONS = ['event', 'sees', 'near'];

/** Whether the transition answers to something that happened, and not just to the passing of time. */
function isReaction({ conditions }: Transition): boolean {
  const has = (names: string[]) => conditions.some(({ name, not }) => !not && names.includes(name));
  return has(SENSE_CONDITIONS) || (conditions.length > 0 && !has(CLOCK_CONDITIONS));
}

function* inOrder(npc: LiveNpc, calls: readonly Call[]): Task {
  for (const call of calls) {
    yield* runAction(npc, call);
    npc.blackboard.hasFailed = false;
  }
}
