// The replica's message: what it has received, and the orders that have had no answer.
import type { Place } from '../simulation/types.ts';
import { malformed, WireReader, WireWriter } from './wire.ts';

/** The most orders in one reply; the rest wait for the next. This limits the work that a message gives the host. */
export const MOST_ORDERS = 32;
/** In characters, for each name in an order. The host logs them. */
export const LONGEST_NAME = 256;

export interface SentOrder {
  unit: string;
  name: string;
  /** A number is an NPC's id. */
  target: Place | number | null;
}

export interface Reply {
  /** The sequence number of the newest snapshot that the replica has, or 0. */
  acknowledged: number;
  /** How many answers the replica has received. `orders` are the orders after those. */
  answered: number;
  orders: SentOrder[];
}

const TARGET = { none: 0, npc: 1, place: 2 };

export function hasFittingNames({ unit, name, target }: SentOrder): boolean {
  const ofPlace = target && typeof target === 'object' ? [target.scene ?? '', target.surface ?? ''] : [];
  return [unit, name, ...ofPlace].every((text) => typeof text === 'string' && text.length <= LONGEST_NAME);
}

export function writeReply({ acknowledged, answered, orders }: Reply): Uint8Array<ArrayBuffer> {
  const wire = new WireWriter('reply');
  wire.whole(acknowledged);
  wire.whole(answered);
  wire.list(orders, ({ unit, name, target }) => {
    wire.text(unit);
    wire.text(name);
    if (target === null) wire.whole(TARGET.none);
    else if (typeof target === 'number') {
      wire.whole(TARGET.npc);
      wire.whole(target);
    } else {
      wire.whole(TARGET.place);
      wire.float(target.x);
      wire.float(target.y);
      wire.optionalText(target.scene);
      wire.optionalText(target.surface);
    }
  });
  return wire.finish();
}

function readTarget(wire: WireReader): SentOrder['target'] {
  const kind = wire.whole();
  if (kind === TARGET.none) return null;
  if (kind === TARGET.npc) return wire.whole();
  if (kind !== TARGET.place) throw malformed('an order has an unknown kind of target');
  return { x: wire.float(), y: wire.float(), scene: wire.optionalText(), surface: wire.optionalText() };
}

export function readReply(message: Uint8Array | ArrayBuffer): Reply {
  const wire = new WireReader(message, 'reply');
  const reply = {
    acknowledged: wire.whole(),
    answered: wire.whole(),
    orders: wire.list(() => ({ unit: wire.text(), name: wire.text(), target: readTarget(wire) }), MOST_ORDERS),
  };
  wire.finish();
  if (!reply.orders.every(hasFittingNames)) throw malformed(`a name is longer than ${LONGEST_NAME} characters`);
  return reply;
}
