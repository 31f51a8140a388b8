import type { State } from '../scene/npcs/behaviours.ts';
import type { SceneLocation } from './scenes/location.ts';
import type { NpcEvent } from './types.ts';
import type { Goal } from './walking/goal.ts';

/** How long an unused event is kept across changes of state. */
const EVENT_SECONDS = 0.5;

interface ReceivedEvent<Npc> {
  name: string;
  sender: Npc | null;
  time: number;
  isOrder: boolean;
}

/** The memory of one NPC's behaviour. Its state machine, actions and conditions share it. */
export class Blackboard<Npc> {
  behaviourName = '';
  state: State | null = null;
  /** The simulated time at which it entered the state. */
  entryTime = 0;
  /** Seconds since the NPC's last turn. */
  seconds = 0;
  target: Npc | SceneLocation | null = null;
  order: Npc | SceneLocation | null = null;
  sender: Npc | null = null;
  /** What the conditions under test have seen. It becomes the target only if they all hold. */
  sighted: Npc | SceneLocation | null = null;
  /** Whether the state's enter actions have all ended. */
  isDone = false;
  /** Whether the NPC arrived since its last turn. `progress` cannot tell, since an action may have set a new goal. */
  hasArrived = false;
  hasFailed = false;
  /** Whether this state's actions set the NPC's goal. If so, the goal ends with the state. */
  ownsGoal = false;
  /** The goal that the game last gave the NPC, unless the behaviour has since had a reason to overrule it. */
  gameGoal: Goal | null = null;
  /** Whether the next turn is to be taken at once. */
  isWoken = false;

  private inbox: ReceivedEvent<Npc>[] = [];
  private matched: ReceivedEvent<Npc>[] = [];
  private readonly reportedProblems = new Set<string>();

  constructor(
    private readonly clock: { readonly time: number },
    private readonly report: (event: NpcEvent) => void,
  ) {}

  receive(name: string, sender: Npc | null, isOrder = false): void {
    if (!this.behaviourName) return;
    this.inbox.push({ name, sender, time: this.clock.time, isOrder });
    this.isWoken = true;
  }

  /** The names of the orders that no transition has used yet. */
  waitingOrders(): string[] {
    return this.inbox.flatMap(({ name, isOrder }) => (isOrder ? name : []));
  }

  matchEvent(name: string): boolean {
    const received = this.inbox.find((each) => each.name === name);
    if (received) this.matched.push(received);
    return received !== undefined;
  }

  onNpcEvent({ type }: NpcEvent): void {
    if (type === 'arrived') this.hasArrived = true;
    if (type === 'arrived' || type === 'no-route' || type === 'stuck') this.isWoken = true;
  }

  reportMissing(about: string): void {
    this.reportOnce(`The behaviour "${this.behaviourName}" names ${about}.`);
  }

  reportOnce(message: string): void {
    if (!this.reportedProblems.has(message)) this.report({ type: 'problem', message });
    this.reportedProblems.add(message);
  }

  /** If the test passes, what it saw becomes the target, and the events that it matched are used up. */
  commitIf(test: () => boolean): boolean {
    this.sighted = null;
    this.matched = [];
    if (!test()) return false;
    this.target = this.sighted ?? this.target;
    for (const { sender } of this.matched) this.sender = sender;
    this.inbox = this.inbox.filter((received) => !this.matched.includes(received));
    return true;
  }

  /** Ends a turn. After a change of state, recent events are kept for the new state. */
  expireEvents(time: number, hasChangedState: boolean): void {
    if (!this.inbox.length) return;
    this.inbox = this.inbox.filter((received) => hasChangedState && time - received.time < EVENT_SECONDS);
    this.isWoken ||= this.inbox.length > 0;
  }
}
