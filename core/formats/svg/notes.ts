import type { Point } from '../../geometry/point.ts';
import { INK } from './elements.ts';
import type { Findings, RouteResult } from './findings.ts';

/** One line of the list under a scene, and the badge that marks its place. */
export interface Note {
  label: string;
  color: string;
  sentence: string;
  at: Point;
  route?: RouteResult;
}

/** A to Z, then AA. */
function letters(index: number): string {
  return (index >= 26 ? letters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

function routeSentence({ name, agent, path, expectsPath, holds }: RouteResult): string {
  const subject = `${holds ? 'Holds' : 'Fails'}: ${name ? `the route "${name}"` : 'an unnamed route'}`;
  if (!agent) return `${subject} names an unknown agent type.`;
  if (!path) return `${subject} is closed to ${agent.name}${expectsPath ? '' : ', as it should be'}.`;
  const length = `${Math.round(path.length).toLocaleString('en-US')} units`;
  return `${subject} is ${length} long for ${agent.name}${expectsPath ? '' : ', but should be closed'}.`;
}

/** Route checks by letter, then problems by number. Each says its verdict in words as well as in colour. */
export function notesOf({ routes, problems }: Findings): Note[] {
  return [
    ...routes.map((route, index) => ({
      label: letters(index),
      color: route.holds ? INK.holds : INK.error,
      sentence: routeSentence(route),
      at: route.from,
      route,
    })),
    ...problems.map(({ severity, message, x, y }, index) => ({
      label: String(index + 1),
      color: INK[severity],
      sentence: `${severity === 'error' ? 'Error' : 'Warning'} at ${Math.round(x)}, ${Math.round(y)}: ${message}`,
      at: { x, y },
    })),
  ];
}
