// How an import's time and memory grow with the map. Run it with `npm run bench:import`.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';

const RUNS = 3;
const many = (length, make) => Array.from({ length }, (_, i) => make(i));
/** Scattered enough that no run of equal cells helps the reader. */
const gidAt = (i) => 1 + ((Math.imul(i, 2654435761) >>> 8) % 64);

const grid = (side) => ({ width: side, height: side, tilewidth: 16, tileheight: 16 });
const attributes = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ');
const xmlMap = (side, content) =>
  `<map ${attributes(grid(side))}><tileset firstgid="1" source="a.tsx"/>${content}</map>`;
const jsonMap = (side, layer) => JSON.stringify({ ...grid(side), tilesets: [{ source: 'a.tsx' }], layers: [layer] });
const xmlTiles = (side, format, data) =>
  xmlMap(side, `<layer name="Solid" width="${side}" height="${side}"><data ${format}>${data}</data></layer>`);
const collider = (i) => ({ id: i + 1, type: 'collider', x: i % 1000, y: i / 1000, width: 8, height: 8 });

function ofCells(write) {
  return (cells) => {
    const side = Math.round(Math.sqrt(cells));
    return write(side, many(side * side, gidAt));
  };
}

const packed = (gids) => deflateSync(Uint32Array.from(gids)).toString('base64');
const cellElements = (gids) => gids.map((gid) => `<tile gid="${gid}"/>`).join('');
const letterRows = (side, gids) => many(side, (y) => many(side, (x) => '.@'[gids[y * side + x] % 2]).join(''));

function ldtkProject(side, layer) {
  const tilesets = [{ uid: 1, relPath: 'a.png', tileGridSize: 16 }];
  const layerInstances = [{ __cWid: side, __cHei: side, __gridSize: 16, __tilesetDefUid: 1, ...layer }];
  const levels = [{ pxWid: 16 * side, pxHei: 16 * side, layerInstances }];
  return JSON.stringify({ jsonVersion: '1.5.3', defs: { tilesets }, levels });
}
/** Two to a cell. */
const stackedTiles = (side, gids) =>
  gids.map((gid, i) => ({ px: [16 * ((i >> 1) % side), 16 * Math.floor(i / 2 / side)], src: [16 * gid, 0], f: 0 }));
const ldtkEntity = (i) => ({ __identifier: 'Rock', iid: `${i}`, px: [i % 1000, 8], width: 8, height: 8 });

/** The title, the smaller size, and the file's text for a size. */
const CASES = [
  ['TMX cells, CSV', 1e6, ofCells((side, gids) => xmlTiles(side, 'encoding="csv"', gids.join(',')))],
  [
    'TMX cells, zlib',
    1e6,
    ofCells((side, gids) => xmlTiles(side, 'encoding="base64" compression="zlib"', packed(gids))),
  ],
  ['TMX cells, elements', 2e5, ofCells((side, gids) => xmlTiles(side, '', cellElements(gids)))],
  ['TMJ cells', 1e6, ofCells((side, data) => jsonMap(side, { type: 'tilelayer', width: side, height: side, data }))],
  [
    'TMX objects',
    2e4,
    (count) =>
      xmlMap(64, `<objectgroup>${many(count, (i) => `<object ${attributes(collider(i))}/>`).join('')}</objectgroup>`),
  ],
  ['TMJ objects', 2e4, (count) => jsonMap(64, { type: 'objectgroup', objects: many(count, collider) })],
  ['LDtk IntGrid cells', 1e6, ofCells((side, intGridCsv) => ldtkProject(side, { __type: 'IntGrid', intGridCsv }))],
  [
    'LDtk stacked tiles',
    5e4,
    ofCells((side, gids) => ldtkProject(side, { __type: 'Tiles', gridTiles: stackedTiles(side, gids) })),
  ],
  ['LDtk entities', 2e4, (count) => ldtkProject(64, { __type: 'Entities', entityInstances: many(count, ldtkEntity) })],
  [
    'Moving AI cells',
    1e6,
    ofCells((side, gids) =>
      ['type octile', `height ${side}`, `width ${side}`, 'map', ...letterRows(side, gids)].join('\n'),
    ),
  ],
];

/** Processor time, which other programs disturb less than they do the clock. */
async function measureHere(file) {
  const { openProject } = await import('polku');
  const [memory, time] = [process.memoryUsage.rss(), process.cpuUsage()];
  await openProject(file);
  const { user, system } = process.cpuUsage(time);
  const peak = 1024 * process.resourceUsage().maxRSS;
  console.log(JSON.stringify({ milliseconds: (user + system) / 1000, megabytes: (peak - memory) / 1e6 }));
}

/** Each step has a process of its own, since a child's peak memory starts at its parent's. */
const inNewProcess = (...args) => execFileSync(process.execPath, [fileURLToPath(import.meta.url), ...args]);

function measureAll() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'polku-bench-'));
  const file = path.join(folder, 'map');
  console.log('| map | size | time, ms | peak memory, MB |\n|---|---|---|---|');
  CASES.forEach(([title, size], index) => {
    const sizes = [size, 10 * size];
    const runs = sizes.map((each) => {
      inNewProcess('write', file, index, each);
      return many(RUNS, () => JSON.parse(inNewProcess('measure', file)));
    });
    const least = (figure) => runs.map((each) => Math.min(...each.map((run) => run[figure])));
    const columns = [sizes, least('milliseconds'), least('megabytes')];
    const printed = columns.map((pair) => pair.map((each) => Math.round(each).toLocaleString('en-US')).join(' → '));
    console.log(`| ${title} | ${printed.join(' | ')} |`);
  });
  fs.rmSync(folder, { recursive: true });
}

const [step, file, index, size] = process.argv.slice(2);
if (step === 'write') fs.writeFileSync(file, CASES[index][2](Number(size)));
else if (step === 'measure') await measureHere(file);
else measureAll();
