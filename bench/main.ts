import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { InputError } from '../core/errors.ts';
import { readMap, writeGeneratedMaps } from './maps/bench-map.ts';
import { processorClock, wallClock } from './measure/timing.ts';
import { formatTable } from './report.ts';
import { bake } from './rows/bake.ts';
import { chase } from './rows/chase.ts';
import { crowd } from './rows/crowd.ts';
import { firstBake } from './rows/first-bake.ts';
import { growth } from './rows/growth.ts';
import { journeys } from './rows/journeys.ts';
import { openRoads } from './rows/open-roads.ts';
import { packExport, packLoad } from './rows/pack.ts';
import { planning } from './rows/planning.ts';
import { rebake } from './rows/rebake.ts';
import { doors, dressed, priced, room, routes, unreachable } from './rows/routes.ts';
import type { Row } from './rows/row.ts';

const ROWS: Record<string, Row> = {
  bake,
  cold: firstBake,
  routes,
  priced,
  doors,
  dressed,
  room,
  roads: openRoads,
  unreachable,
  rebake,
  crowd,
  chase,
  planning,
  journeys,
  export: packExport,
  load: packLoad,
  growth,
};
const ROW_NAMES = Object.keys(ROWS);

type Options = Record<'rounds' | 'queries' | 'size' | 'npcs' | 'scenes' | 'largest', number> &
  Partial<Record<'markdown' | 'cpu' | 'recastOnly', true>> & { rows: string[] };

const atLeast = (least: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number of ${least} or more.`);
};

function rowNames(text: string): string[] {
  const names = text.split(',');
  if (names.every((name) => ROW_NAMES.includes(name))) return names;
  throw new InvalidArgumentError(`The rows are ${ROW_NAMES.join(', ')}.`);
}

async function run(files: string[], options: Options, folder: string): Promise<void> {
  const { rounds, npcs, scenes, largest, markdown = false } = options;
  const maps = (files.length ? files : writeGeneratedMaps(folder, options.size)).map((file) =>
    readMap(file, options.queries),
  );
  const clock = options.cpu ? processorClock : wallClock;
  const settings = { maps, clock, rounds, npcs, scenes, largest, folder, allPeers: !options.recastOnly };
  const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model.trim() ?? 'an unknown processor'}`;
  console.log(
    `Node ${process.versions.node} on ${machine}, by ${options.cpu ? 'processor time' : 'the wall clock'}.\n`,
  );

  const lines: string[][] = [];
  for (const { title, measure } of options.rows.map((name) => ROWS[name])) {
    const { verdicts, ...table } = await measure(settings);
    console.log(formatTable(title, table, markdown));
    lines.push(...verdicts.map(({ target, measured, met }) => [title, target, measured, met ? 'yes' : 'no']));
  }
  console.log(formatTable('Targets', { columns: ['work', 'target', 'measured', 'met'], lines }, markdown));
}

const command = new Command('npm run bench --')
  .description('Measures Polku beside Recast and Detour, navcat and PathFinding.js.')
  .argument(
    '[maps...]',
    'Moving AI maps, each with its .map.scen if it has one; three are generated when none is given',
  )
  .option('--rows <names>', 'the rows to measure, with commas between', rowNames, ROW_NAMES)
  .option('--markdown', 'print Markdown')
  .option('--recast-only', 'leave out navcat and PathFinding.js')
  .option('--cpu', 'take means by processor time, for a busy machine')
  .option('--rounds <count>', 'how often each measurement is repeated', atLeast(1), 7)
  .option('--queries <count>', 'routes on each map', atLeast(10), 300)
  .option('--npcs <count>', 'the size of the crowd', atLeast(1), 1000)
  .option('--scenes <count>', 'the size of the world that journeys cross', atLeast(2), 500)
  .option('--size <tiles>', 'the side of the generated maps', atLeast(64), 512)
  .option(
    '--largest <tiles>',
    'the side of the largest scene in the growth row; NPCs plan on a quarter of it',
    atLeast(100),
    4096,
  )
  .parse();

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'polku-bench-'));
try {
  await run(command.args, command.opts<Options>(), folder);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
} finally {
  fs.rmSync(folder, { recursive: true });
}
