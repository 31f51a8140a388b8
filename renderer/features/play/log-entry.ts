import type { NpcEvent, Order, Simulation, SimulationEvent } from '../../../core/simulation/types.ts';
import { type LogEntry, nameOf } from './snapshot.ts';

function orderText({ name, target }: Order, { npcs }: Simulation): string {
  if (!target) return name;
  const npc = npcs.find(({ id }) => id === target.npc);
  return `${name} → ${npc ? nameOf(npc) : `${Math.round(target.x)}, ${Math.round(target.y)}`}`;
}

/** Null for events that are too frequent to log. */
function eventText(event: NpcEvent): Pick<LogEntry, 'text' | 'error'> | null {
  switch (event.type) {
    case 'no-route':
      return { text: '', error: 'Has no route to its goal.' };
    case 'stuck':
      return { text: '', error: 'Is stuck.' };
    case 'problem':
      return { text: '', error: event.message };
    case 'link-start':
      return { text: `Crosses ${event.link || 'a link'}` };
    case 'door':
      return { text: `${event.open ? 'Opens' : 'Shuts'} ${event.door || 'a door'}` };
    case 'trap':
      return { text: `Springs ${event.trap || 'a trap'}` };
    case 'teleport':
      if (event.edge) return { text: `Walks in from ${event.from}` };
      return { text: `Takes ${event.teleport || 'a teleport'} from ${event.from}` };
    case 'activity':
      return { text: [event.activity, event.waypoint].filter(Boolean).join(' at ') };
    case 'boarded':
      return { text: `Is aboard ${nameOf(event.carrier)}` };
    case 'left':
      return { text: `Leaves ${nameOf(event.carrier)}` };
    case 'event':
      return { text: `Sends ${event.event}` };
    default:
      return null;
  }
}

export function logEntryOf(event: SimulationEvent, simulation: Simulation): Omit<LogEntry, 'id'> | null {
  const { time } = event;
  if (event.type === 'order') {
    const { order } = event;
    return {
      time,
      kind: 'order',
      who: order.unit,
      text: orderText(order, simulation),
      error: order.refusal ?? undefined,
    };
  }
  const about = { time, who: nameOf(event.npc), npc: event.npc.id };
  if (event.type === 'state') {
    const { from, to, transition, npc } = event;
    const text = transition < 0 ? `Starts in ${to}` : `${from} → ${to}`;
    return { ...about, kind: 'state', text, behaviour: npc.behaviour, transition };
  }
  const told = eventText(event);
  return told && { ...about, kind: 'event', ...told };
}
