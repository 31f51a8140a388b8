import type { Behaviour, Call, Condition, State } from '../../scene/npcs/behaviours.ts';
import type { Actor, Target } from '../actor.ts';
import type { NpcEvent } from '../types.ts';
import { judge, perform } from './calling.ts';
import { CLOCK_SLACK, type Task } from './tasks.ts';

/** Seconds between an NPC's turns. An event, an arrival or a failed route brings the next one forward. */
export const TURN_SECONDS = 0.1;
/** An event outlives a change of state that was about something else, but not for longer than this. */
const EVENT_SECONDS = 0.5;

interface Heard {
  name: string;
  sender: Actor | null;
  time: number;
}

/** Runs one NPC's state machine. */
export class Mind {
  behaviourName = '';
  state: State | null = null;
  entryTime = 0;
  /** Since its last turn. */
  seconds = 0;
  target: Target | null = null;
  order: Target | null = null;
  sender: Actor | null = null;
  /** What the conditions being tried have seen. It becomes the target only if they all hold. */
  sighted: Target | null = null;
  isDone = false;
  /** Since its last turn, in which an action may already have sent it on. */
  hasArrived = false;
  hasFailed = false;
  /** Whether this state's actions gave it its goal, which then ends with the state. */
  drives = false;
  turnTime = 0;

  private behaviour: Behaviour | null = null;
  private script: Task | null = null;
  private updates: (Task | null)[] = [];
  private inbox: Heard[] = [];
  private heeded: Heard[] = [];
  private lastTurnTime = 0;
  private rollTime = 0;
  private isWoken = false;
  /** Set by `start`, which a game's action may call from inside the very task that must end. */
  private mustRestart = false;
  private readonly complaints = new Set<string>();

  constructor(private readonly actor: Actor) {}

  get isActive(): boolean {
    return this.behaviourName !== '' || this.mustRestart;
  }

  start(behaviourName: string): void {
    this.behaviourName = behaviourName;
    this.mustRestart = true;
    this.isWoken = true;
    this.lastTurnTime = this.actor.cast.time;
    this.actor.values.define(this.lookUp()?.values ?? []);
  }

  /** After an edit, it stays in the state of the same name, and starts that over only if its actions differ. */
  followRules(): void {
    const { state } = this;
    this.behaviour = this.lookUp();
    this.actor.values.define(this.behaviour?.values ?? []);
    const same = this.behaviour?.states.find(({ name }) => name === state?.name);
    const actionsOf = ({ enter, update }: State) => JSON.stringify([enter, update]);
    if (!state || !same) this.mustRestart ||= this.behaviourName !== '';
    else if (actionsOf(same) === actionsOf(state)) this.state = same;
    else this.enter(same, -1);
  }

  hear(name: string, sender: Actor | null): void {
    if (!this.behaviourName) return;
    this.inbox.push({ name, sender, time: this.actor.cast.time });
    this.isWoken = true;
  }

  heeds(name: string): boolean {
    const heard = this.inbox.find((each) => each.name === name);
    if (heard) this.heeded.push(heard);
    return heard !== undefined;
  }

  notice({ type }: NpcEvent): void {
    if (type === 'arrived') this.hasArrived = true;
    if (type === 'arrived' || type === 'no-route' || type === 'stuck') this.isWoken = true;
  }

  complain(about: string): void {
    this.reportOnce(`The behaviour "${this.behaviourName}" names ${about}.`);
  }

  private reportOnce(message: string): void {
    if (!this.complaints.has(message)) this.actor.report({ type: 'problem', message });
    this.complaints.add(message);
  }

  knowsArea(area: string): boolean {
    const isKnown = this.actor.walker.stage.navScene.project.areaTypes.some(({ name }) => name === area);
    if (!isKnown) this.complain(`the area type "${area}", which does not exist`);
    return isKnown;
  }

  /** If all hold, the events that they asked for are used up. */
  allHold(conditions: readonly Condition[], mayRoll: boolean): boolean {
    this.sighted = null;
    this.heeded = [];
    // Between rolls, a chance holds neither way round.
    const holds = (each: Condition) =>
      (mayRoll || each.name !== 'chance') && judge(this.actor, each) !== (each.not ?? false);
    if (!conditions.every(holds)) return false;
    this.target = this.sighted ?? this.target;
    for (const { sender } of this.heeded) this.sender = sender;
    this.inbox = this.inbox.filter((heard) => !this.heeded.includes(heard));
    return true;
  }

  /** Takes a turn if one is due. */
  tick(time: number): void {
    const isDue = time >= this.turnTime - CLOCK_SLACK;
    if (!isDue && !this.isWoken) return;
    if (isDue) this.turnTime = Math.max(time, this.turnTime + TURN_SECONDS);
    this.isWoken = false;
    this.seconds = time - this.lastTurnTime;
    this.lastTurnTime = time;
    this.actor.values.drain(this.seconds);
    if (this.mustRestart) {
      this.mustRestart = false;
      this.behaviour = this.lookUp();
      if (this.behaviourName && !this.behaviour) this.reportOnce(`There is no behaviour "${this.behaviourName}".`);
      this.leave();
      this.enter(this.behaviour?.states[0] ?? null, -1);
    }
    this.act();
    const hasChanged = !this.mustRestart && this.takeTransition(time);
    this.hasArrived = false;
    if (hasChanged) this.act();
    if (!this.inbox.length) return;
    this.inbox = this.inbox.filter((heard) => hasChanged && time - heard.time < EVENT_SECONDS);
    this.isWoken ||= this.inbox.length > 0;
  }

  private lookUp(): Behaviour | null {
    return this.actor.cast.rules.behaviours.find(({ name }) => name === this.behaviourName) ?? null;
  }

  private act(): void {
    if (this.script?.next().done) {
      this.script = null;
      this.isDone = true;
    }
    this.state?.update.forEach((call, index) => {
      const task = this.updates[index] ?? perform(this.actor, call);
      this.updates[index] = task.next().done ? null : task;
    });
  }

  private takeTransition(time: number): boolean {
    const { state, behaviour } = this;
    if (!state || !behaviour) return false;
    const mayRoll = time >= this.rollTime - CLOCK_SLACK;
    if (mayRoll) this.rollTime += 1;
    for (const [index, { from, to, conditions, actions }] of behaviour.transitions.entries()) {
      if (from ? from !== state.name : to === state.name) continue;
      const next = behaviour.states.find(({ name }) => name === to);
      if (!next) this.complain(`the state "${to}", which it does not have`);
      if (!next || !this.allHold(conditions, mayRoll)) continue;
      this.leave();
      this.performAtOnce(actions);
      this.enter(next, index);
      return true;
    }
    return false;
  }

  private leave(): void {
    this.endTasks();
    this.performAtOnce(this.state?.exit ?? []);
  }

  private endTasks(): void {
    for (const task of [this.script, ...this.updates]) task?.return();
    this.script = null;
    this.updates = [];
    if (this.drives) this.actor.stop();
    this.drives = false;
  }

  /** A lasting action gets only its first turn. */
  private performAtOnce(calls: readonly Call[]): void {
    for (const call of calls) perform(this.actor, call).next();
  }

  private enter(state: State | null, transition: number): void {
    const { actor } = this;
    const from = this.state?.name ?? '';
    if (transition < 0) this.endTasks();
    this.state = state;
    this.entryTime = actor.cast.time;
    this.rollTime = this.entryTime + 1;
    this.isDone = false;
    this.hasFailed = false;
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
