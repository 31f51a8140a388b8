import type { NpcEvent, Order, Simulation, SimulationEvent } from '../../../core/simulation/types.ts';
import { type LogEntry, nameOf } from './snapshot.ts';

function orderText({ name, target }: Order, { npcs }: Simulation): string {
  if (!target) return name;
  const npc = npcs.find(({ id }) => id === target.npc);
  return `${name} → ${npc ? nameOf(npc) : `${Math.round(target.x)}, ${Math.round(target.y)}`}`;
}

/** Null for events that are too frequent to log. */
function happeningText(happening: NpcEvent): Pick<LogEntry, 'text' | 'fault'> | null {
  switch (happening.type) {
    case 'no-route':
      return { text: '', fault: 'Has no route to its goal.' };
    case 'stuck':
      return { text: '', fault: 'Is stuck.' };
    case 'problem':
      return { text: '', fault: happening.message };
    case 'link-start':
      return { text: `Crosses ${happening.link || 'a link'}` };
    case 'door':
      return { text: `${happening.open ? 'Opens' : 'Shuts'} ${happening.door || 'a door'}` };
    case 'trap':
      return { text: `Springs ${happening.trap || 'a trap'}` };
    case 'teleport':
      return { text: `Takes ${happening.teleport || 'a teleport'} from ${happening.from}` };
    case 'activity':
      return { text: [happening.activity, happening.waypoint].filter(Boolean).join(' at ') };
    case 'boarded':
      return { text: `Is aboard ${nameOf(happening.carrier)}` };
    case 'left':
      return { text: `Leaves ${nameOf(happening.carrier)}` };
    case 'event':
      return { text: `Sends ${happening.event}` };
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
      fault: order.refusal ?? undefined,
    };
  }
  const about = { time, who: nameOf(event.npc), npc: event.npc.id };
  if (event.type === 'state') {
    const { from, to, transition, npc } = event;
    const text = transition < 0 ? `Starts in ${to}` : `${from} → ${to}`;
    return { ...about, kind: 'state', text, behaviour: npc.behaviour, transition };
  }
  const told = happeningText(event);
  return told && { ...about, kind: 'event', ...told };
}
