import type { NpcSnapshot } from './snapshot.ts';

/** Light enough to read on a dark tag, and none near the red that marks trouble. */
const COLORS = ['#74c0fc', '#ffa94d', '#8ce99a', '#d0a2ff', '#66d9e8', '#f7a8d8', '#c0eb75', '#91a7ff'];
const PLAYER_COLOR = '#ffe066';
const MINDLESS_COLOR = '#c9cede';

/** NPCs of one behaviour share a colour. */
export function npcColor(npc: NpcSnapshot, behaviours: readonly { name: string }[], playerId: number | null): string {
  if (npc.id === playerId) return PLAYER_COLOR;
  const index = behaviours.findIndex(({ name }) => name === npc.behaviour);
  return index < 0 ? MINDLESS_COLOR : COLORS[index % COLORS.length];
}

export function problemOf({ progress, goal }: NpcSnapshot): string | null {
  if (progress === 'stuck') return 'stuck';
  return progress === 'no-route' || goal?.reachable === false ? 'no route' : null;
}

/** Its state and its activity, or how its walk is going when it has no behaviour. */
export function statusOf(npc: NpcSnapshot): string {
  const parts = [npc.state, npc.activity, problemOf(npc)].filter(Boolean);
  return parts.length ? parts.join(' · ') : npc.progress;
}

const twoDigits = (number: number) => String(Math.floor(number)).padStart(2, '0');

export const formatHour = (hour: number) => `${twoDigits(hour)}:${twoDigits((hour * 60) % 60)}`;

/** Minutes, seconds and tenths. */
export function formatPlayTime(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${twoDigits((tenths % 600) / 10)}.${tenths % 10}`;
}
