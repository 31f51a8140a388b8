import { checkProject } from '../../core/checks/check-project.ts';
import { counted } from '../../core/formats/text.ts';
import { type RuleOptions, readInput, rulesOf } from './input.ts';
import { EXIT, placeText, print, printJson, withProgress } from './terminal.ts';

export interface CheckOptions extends RuleOptions {
  json?: boolean;
}

export function checkCommand(input: string, options: CheckOptions): number {
  const { project } = readInput(input, rulesOf(options));
  const problems = withProgress('Checking', () => checkProject(project));
  const errorCount = problems.filter(({ severity }) => severity === 'error').length;
  if (options.json) {
    printJson({ problems: problems.map(({ severity, message, scene, x, y }) => ({ severity, message, scene, x, y })) });
  } else {
    for (const problem of problems) {
      print(`${problem.severity}: ${problem.scene} at ${placeText(problem)}: ${problem.message}`);
    }
    print(`${counted(errorCount, 'error')}, ${counted(problems.length - errorCount, 'warning')}.`);
  }
  return errorCount ? EXIT.negative : EXIT.success;
}
