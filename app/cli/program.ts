import { Command, CommanderError } from 'commander';
import { InputError } from '../../core/errors.ts';
import type { ShortRule } from '../../core/scene/import-rules.ts';
import manifest from '../../package.json' with { type: 'json' };
import { addAgent, parseMebibytes, parsePoint, parsePort, parseRule, parseThreads } from './arguments.ts';
import { EXIT, tell, tellError } from './terminal.ts';

const INPUT = 'a project folder, or a map or a folder of maps to import';

/** Adds a command that takes INPUT, with the choices of what is solid in a map. */
function readingCommand(program: Command, name: string, description: string, input = '<input>'): Command {
  const addRule =
    (treatAs: ShortRule['treatAs']) =>
    (text: string, rules: ShortRule[] = []) => [...rules, parseRule(treatAs, text)];
  return program
    .command(name)
    .description(description)
    .argument(input, INPUT)
    .optionsGroup('Choices for a map, each repeatable. A part is layer:NAME, tile:NAME, intgrid:NAME or entity:NAME:')
    .option('--rules <file>', "a JSON file of the game's conventions", (file, files: string[] = []) => [...files, file])
    .option('--solid <part>', 'take it as solid', addRule('solid'))
    .option('--not-solid <part>', 'take it as not solid', addRule('nothing'))
    .option('--area <part=type>', 'give it an area type', addRule('area'))
    .optionsGroup('Options:');
}

/** Each command's code loads only when it runs, which keeps the others quick to start. */
function defineCommands(program: Command, finish: (status: number) => void): void {
  program
    .command('edit')
    .description('open the editor')
    .argument('[input]', INPUT)
    .option('--browser', 'use a browser, and print the address')
    .option('--no-open', 'only print the address; implies --browser')
    .option('--port <number>', 'the port, or 0 for any that is free; implies --browser', parsePort)
    .action(async (input, options) => finish(await (await import('./edit.ts')).editCommand(input, options)));

  readingCommand(program, 'import', 'make a project from maps, or update one', '<inputs...>')
    .requiredOption('-o, --output <folder>', 'a new or empty folder')
    .option('--update', "merge the maps into the folder's project, and keep all that was done in Polku")
    .action(async (input, options) => finish((await import('./import.ts')).importCommand(input, options)));

  readingCommand(program, 'export', 'bake, and write the pack or another format')
    .requiredOption('-o, --output <file>', 'its extension picks the format; .pack is the packed file')
    .option('--scene <name>', 'only this scene')
    .option('--agent <name=radius>', "an agent type, in place of the project's own; repeatable", addAgent)
    .option('--no-indexes', 'leave the route indexes out of a pack: it is smaller, and its routes are slower')
    .option('--index-budget <MiB>', "the most that a pack's route indexes may take", parseMebibytes)
    .option('--threads <count>', 'the most worker threads to bake and index on (default: one a core)', parseThreads)
    .option('--overwrite', 'keep no .bak copy of the other files that it replaces and that no export wrote')
    .option('--watch', 'export again whenever the input is saved')
    .action(async (input, options) => finish(await (await import('./export.ts')).exportCommand(input, options)));

  readingCommand(program, 'path', 'find a route, or say why there is none')
    .requiredOption('--from <x,y>', 'the start, in map units', parsePoint)
    .requiredOption('--to <x,y>', 'the goal', parsePoint)
    .option('--agent <name>', 'the agent type; the first by default')
    .option('--scene <name>', 'the scene; the first by default')
    .option('--key <name>', 'a key that the agent holds; repeatable', (key, keys: string[] = []) => [...keys, key])
    .option('--json', 'print the route as JSON')
    .action(async (input, options) => finish((await import('./path.ts')).pathCommand(input, options)));

  readingCommand(program, 'check', 'list the problems in every scene')
    .option('--json', 'print them as JSON')
    .action(async (input, options) => finish((await import('./check.ts')).checkCommand(input, options)));

  program
    .command('merge')
    .description("merge two versions of a project's file, as a git merge driver, or of a whole project folder")
    .argument('<base>', 'the version that both began from')
    .argument('<ours>', 'our version, which the result replaces')
    .argument('<theirs>', 'their version')
    .action(async (base, ours, theirs) => finish((await import('./merge.ts')).mergeCommand(base, ours, theirs)));
}

/** Returns the exit status. */
export async function runProgram(args: readonly string[]): Promise<number> {
  let status: number = EXIT.success;
  const program = new Command('polku')
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  defineCommands(program, (commandStatus) => {
    status = commandStatus;
  });
  try {
    await program.parseAsync(args, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode ? EXIT.badInput : EXIT.success;
    if (error instanceof InputError) {
      tellError(error.message);
      return EXIT.badInput;
    }
    tell(`Polku met a fault of its own. Please report it, with this:\n${error instanceof Error ? error.stack : error}`);
    return EXIT.fault;
  }
}
