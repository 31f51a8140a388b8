import type { ChokePoint } from '../../../../core/insights/chokes/choke-points.ts';
import type { Project } from '../../../../core/scene/project.ts';

export const rowOf = ({ x, y }: ChokePoint) => `choke ${x} ${y}`;

export const widthText = ({ width }: ChokePoint) => `${Number(width.toFixed(1))} wide`;

export const shareText = ({ share }: ChokePoint) => `${Math.round(100 * share)}% of routes`;

export function stopsText({ stops }: ChokePoint, { agentTypes }: Project): string {
  const names = agentTypes.filter(({ id }) => stops.includes(id)).map(({ name }) => name);
  return names.length ? `stops ${names.join(', ')}` : 'all bodies fit';
}
