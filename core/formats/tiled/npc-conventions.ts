// The properties of spawns, traps and waypoints, in both directions.
import type { SpawnDetails, TrapEffect, WaypointEdge } from '../../scene/objects.ts';
import { type Convention, type ConventionReader, textConvention, wordsConvention } from './conventions.ts';

const SPAWN_NAMES = ['behaviour', 'unit', 'unitRole', 'faction'] as const;
const SPAWN_LISTS = ['keys', 'statuses'] as const;
const TRAP_NAMES = ['value', 'status'] as const;
const TRAP_AMOUNTS = ['damage', 'holdSeconds'] as const;

/** How many unused numbers a reader looks past, since deleting a road in Tiled leaves a gap. */
const LONGEST_GAP = 8;

export function readSpawnDetails(conventions: ConventionReader): SpawnDetails {
  const details: SpawnDetails = {};
  for (const field of SPAWN_NAMES) {
    const name = conventions.text(field);
    if (name) details[field] = name;
  }
  for (const field of SPAWN_LISTS) {
    const words = conventions.words(field);
    if (words?.length) details[field] = words;
  }
  return details;
}

export function spawnConventions(details: SpawnDetails): Convention[] {
  return [
    ...SPAWN_NAMES.map((field) => textConvention(field, details[field])),
    ...SPAWN_LISTS.map((field) => wordsConvention(field, details[field])),
  ];
}

/** The properties carry a prefix, since games have their own called "damage" or "value", in any form. */
const trapProperty = (field: string) => `trap${field[0].toUpperCase()}${field.slice(1)}`;

export function readTrapEffect(conventions: ConventionReader): TrapEffect {
  const effect: TrapEffect = conventions.flag(trapProperty('once')) ? { once: true } : {};
  for (const field of TRAP_NAMES) {
    const name = conventions.text(trapProperty(field));
    if (name) effect[field] = name;
  }
  for (const field of TRAP_AMOUNTS) {
    const amount = conventions.amount(trapProperty(field), 'from zero up');
    if (amount) effect[field] = amount;
  }
  return effect;
}

export function trapConventions(effect: TrapEffect): Convention[] {
  return [
    ...TRAP_NAMES.map((field) => textConvention(trapProperty(field), effect[field])),
    ...TRAP_AMOUNTS.map((field) => ({ name: trapProperty(field), value: effect[field] ?? 0, usual: 0 })),
    { name: trapProperty('once'), value: effect.once ?? false, usual: false },
  ];
}

/** The first road is `to`, the next `to2`, and so on. Tiled draws an arrow for each. */
const suffixOf = (index: number) => (index ? String(index + 1) : '');

export function readEdges(conventions: ConventionReader): WaypointEdge[] {
  const edges: WaypointEdge[] = [];
  for (let index = 0, gap = 0; gap <= LONGEST_GAP; index++) {
    const suffix = suffixOf(index);
    const to = conventions.objectId(`to${suffix}`);
    gap = to ? 0 : gap + 1;
    if (!to) continue;
    const oneWay = conventions.flag(`oneWay${suffix}`) ?? false;
    edges.push({ to, oneWay, requires: conventions.text(`requires${suffix}`) ?? '' });
  }
  return edges;
}

export function edgeConventions(edges: readonly WaypointEdge[]): Convention[] {
  return edges.flatMap(({ to, oneWay, requires }, index): Convention[] => [
    { name: `to${suffixOf(index)}`, value: to, form: 'object' },
    { name: `oneWay${suffixOf(index)}`, value: oneWay, usual: false },
    textConvention(`requires${suffixOf(index)}`, requires),
  ]);
}
