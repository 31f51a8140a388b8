import type { Problem } from '../../../../core/checks/problem.ts';
import type { KeyStep } from '../../../../core/insights/key-order.ts';
import { bandColors, cssOf } from '../ramps.ts';

export const rowOf = ({ sceneId, objectId, key }: KeyStep) => `step ${sceneId} ${objectId} ${key}`;

export const problemRowOf = ({ sceneId, kind, identity }: Problem) => `${kind} ${sceneId} ${identity.objects}`;

export const markOf = ({ stage }: KeyStep) => (stage === null ? '×' : String(stage));

/** That of the ground which its stage opens. Null for a step that never comes. */
export const colorOf = ({ stage }: KeyStep, stageCount: number) =>
  stage === null ? null : cssOf(bandColors(stageCount)[stage]);

export function stepText({ kind, name, key, stage, source }: KeyStep): string {
  if (kind === 'key') return stage === null ? `"${key}" cannot be fetched` : `Pick up "${key}"`;
  const lock = name ? `"${name}"` : `a ${kind}`;
  if (stage === null) {
    const reason = key && source === 'others' ? `: no "${key}" lies within reach` : '';
    return `Never ${kind === 'door' ? 'opens' : 'usable'}: ${lock}${reason}`;
  }
  if (!key) return `The game ${kind === 'door' ? 'opens' : 'turns on'} ${lock}`;
  const origin = { level: '', others: '', start: ', held from the start', game: ', which the game must give' }[source];
  return `${kind === 'door' ? 'Open' : 'Take'} ${lock} with "${key}"${origin}`;
}
