import { findNamed, InputError } from '../../core/errors.ts';
import type { Point } from '../../core/geometry/point.ts';
import type { Path, PathPoint } from '../../core/navigation/types.ts';
import { LiveScene } from '../../core/runtime/live-scene.ts';
import { type RuleOptions, readInput, rulesOf } from './input.ts';
import { EXIT, placeText, print, printJson, rounded, tell, withProgress } from './terminal.ts';

export interface PathOptions extends RuleOptions {
  from: Point;
  to: Point;
  agent?: string;
  scene?: string;
  key?: string[];
  json?: boolean;
}

function namedOrFirst<T extends { name: string }>(elements: readonly T[], name: string | undefined, noun: string): T {
  if (name !== undefined) return findNamed(elements, name, noun);
  if (!elements.length) throw new InputError(`The project has no ${noun}.`);
  return elements[0];
}

function pointText(point: PathPoint): string {
  return point.link === undefined ? placeText(point) : `${placeText(point)} then the link "${point.link}"`;
}

function printRoute({ length, cost, points }: Path): void {
  print(`length ${rounded(length)}, cost ${rounded(cost)}`);
  for (const point of points) print(pointText(point));
}

export function pathCommand(input: string, options: PathOptions): number {
  const { from, to, key: keys, json } = options;
  const { project } = readInput(input, rulesOf(options));
  const scene = namedOrFirst(project.scenes, options.scene, 'scene');
  const agent = namedOrFirst(project.agentTypes, options.agent, 'agent type');
  const { path, explanation } = withProgress('Baking', () => {
    const navigator = new LiveScene(project, scene).navigator(agent.name);
    const path = navigator.findPath(from, to, { keys });
    return { path, explanation: path.status === 'complete' ? null : navigator.explain(from, to, { keys }) };
  });

  if (json) printJson(path);
  if (path.status === 'complete') {
    if (!json) printRoute(path);
    return EXIT.success;
  }
  const reason = explanation ? ` at ${placeText(explanation)}: ${explanation.message}` : '';
  (json ? tell : print)(path.status + reason);
  return EXIT.negative;
}
