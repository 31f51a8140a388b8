import { findProblems, type Problem } from '../../core/checks/check-project.ts';
import { splitByDismissal } from '../../core/checks/dismiss.ts';
import { groupProblems, listProblems } from '../../core/checks/groups.ts';
import { counted } from '../../core/formats/text.ts';
import { PROBLEM_KINDS } from '../../core/scene/problem-kinds.ts';
import { type RuleOptions, readInput, rulesOf } from './input.ts';
import { EXIT, placeText, print, printJson, tell, withProgress } from './terminal.ts';

export interface CheckOptions extends RuleOptions {
  json?: boolean;
}

const published = ({ severity, message, scene, x, y, kind }: Problem) => ({ severity, message, scene, x, y, kind });

/** The headings go to stderr, because programs take each line of stdout but the last for a problem. */
function printGroups(open: readonly Problem[]): void {
  for (const { kind, scenes, problems } of groupProblems(open)) {
    tell(`${PROBLEM_KINDS[kind].title} (${kind}): ${problems.length} in ${counted(scenes.length, 'scene')}`);
    for (const problem of problems) {
      print(`${problem.severity}: ${problem.scene} at ${placeText(problem)}: ${problem.message}`);
    }
    tell('');
  }
}

export function checkCommand(input: string, options: CheckOptions): number {
  const { project } = readInput(input, rulesOf(options));
  const found = withProgress('Checking', () => splitByDismissal(project, findProblems(project)));
  const [problems, dismissed] = [found.open, found.dismissed].map(listProblems);
  const errorCount = problems.filter(({ severity }) => severity === 'error').length;
  if (options.json) {
    printJson({ problems: problems.map(published), ...(dismissed.length && { dismissed: dismissed.map(published) }) });
  } else {
    printGroups(found.open);
    if (dismissed.length) tell(`Not listed: ${counted(dismissed.length, 'dismissed problem')}.`);
    print(`${counted(errorCount, 'error')}, ${counted(problems.length - errorCount, 'warning')}.`);
  }
  return errorCount ? EXIT.negative : EXIT.success;
}
