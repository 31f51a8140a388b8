// Adds a rule layer, animated water and prefab instances to the project that the editor is measured on.
// node scripts/run-typescript.mjs bench/dress-scene.ts PROJECT FOLDER
import fs from 'node:fs';
import path from 'node:path';
import { openInput } from '../app/disk/open-input.ts';
import { writeProject } from '../core/formats/native/write.ts';
import { drawSwatches } from '../core/formats/swatches.ts';
import { addRuleSet, addValueLayer } from '../core/scene/auto-tiles/edits.ts';
import { retile } from '../core/scene/auto-tiles/retile.ts';
import { SHEET_LAYOUTS } from '../core/scene/auto-tiles/sheet-layouts.ts';
import { newTileRule, newTileRuleGroup, type TileRuleSet } from '../core/scene/auto-tiles/tile-rules.ts';
import { newValueSet, withValue } from '../core/scene/auto-tiles/values.ts';
import { rulesFromSheet, sheetBlock } from '../core/scene/auto-tiles/wizard.ts';
import { rangeRuns } from '../core/scene/cell-runs.ts';
import { gridFromBlocks } from '../core/scene/cells.ts';
import {
  AREA,
  newObject,
  newObjectLayer,
  newScene,
  newTileInfo,
  newTileLayer,
  newTileset,
} from '../core/scene/defaults.ts';
import { applyPainting } from '../core/scene/edits/tiles.ts';
import { newRole } from '../core/scene/kinds/kinds.ts';
import { UPRIGHT } from '../core/scene/pieces/orientation.ts';
import { placePrefab } from '../core/scene/prefabs/edits.ts';
import type { Scene } from '../core/scene/project.ts';
import { makeTile, sheetTileId, tileIdOf } from '../core/scene/tile.ts';
import type { TileInfo } from '../core/scene/tilesets.ts';

const [GROUND, WATER, VALUES] = [1, 2, 3];
const VALUE_LAYER = 100;
const CELL = { width: 16, height: 16 };
/** Houses stand in a block of this many, this many cells apart, about the scene's middle. */
const HOUSES = { columns: 40, rows: 25, spacing: 5 };
/** Cells from the top left corner that have no water, so that nothing there is animated. */
const DRY_CORNER = 200;

const waterSheet = drawSwatches(
  Array.from({ length: 128 }, (_, index) => `#2${index % 10}${index < 64 ? 6 : 8}0d0`),
  CELL,
);
const swatch = drawSwatches(['#3d8bff'], CELL);
const images = new Map([
  ['images/water.png', waterSheet.png],
  ['images/value.png', swatch.png],
]);

const blob = sheetBlock(SHEET_LAYOUTS.blob, makeTile(WATER, 0));

/** Every tile of the blob has a second frame, four rows down. */
function waterTiles() {
  const animated = (tileId: number): [number, TileInfo] => {
    const animation = [tileId, tileId + sheetTileId(0, 4)].map((each) => ({ tileId: each, milliseconds: 250 }));
    return [tileId, { ...newTileInfo(), animation }];
  };
  const image = { path: 'images/water.png', width: waterSheet.width, height: waterSheet.height };
  const tiles = Object.fromEntries(blob.flat().filter(Boolean).map(tileIdOf).map(animated));
  return { ...newTileset(WATER, 'Water', CELL.width), image, tiles };
}

/** The 47 rules of a blob, and three for plants that use chance, noise, a 7 x 7 pattern and a stamp. */
function fiftyRules(): TileRuleSet {
  let id = 10;
  const plant = (column: number) => makeTile(GROUND, sheetTileId(column, 3));
  const far = Array.from({ length: 7 }, (_, row) =>
    Array.from({ length: 7 }, (_, column) => (row % 3 || column % 3 ? '' : '0')),
  );
  const plants = [
    newTileRule(1, { pattern: far, chance: 0.05, blocks: [[[plant(0), plant(1)]]], stops: false }),
    newTileRule(2, {
      pattern: [['0']],
      noise: { seed: 1, scale: 0.1, octaves: 2 },
      chance: 0.2,
      blocks: [[[plant(2)]]],
      stops: false,
    }),
    newTileRule(3, {
      pattern: [
        ['', '', ''],
        ['', '!*', '0'],
        ['', '', ''],
      ],
      flipX: true,
      blocks: [[[plant(3)]], [[plant(4)]]],
    }),
  ];
  const shore = rulesFromSheet({ layout: SHEET_LAYOUTS.blob, tiles: blob, value: '0', cell: CELL }, () => id++);
  return {
    id: 1,
    name: 'Lakes',
    values: VALUES,
    groups: [newTileRuleGroup(4, 'Plants', plants), newTileRuleGroup(5, 'Shore', shore)],
  };
}

/** Nine tiles, a collider and an item. */
function house(): Scene {
  const tiles = Array.from({ length: 9 }, (_, at) => makeTile(GROUND, sheetTileId(at % 3, 4 + Math.floor(at / 3))));
  const cells = gridFromBlocks([{ range: { left: 0, top: 0, right: 3, bottom: 3 }, cells: tiles }]);
  const objects = [
    newObject(1, { x: 4, y: 4, rotation: 0, shape: { kind: 'rectangle', width: 40, height: 28 } }, newRole('collider')),
    newObject(2, { x: 24, y: 42, rotation: 0, shape: { kind: 'point' } }, newRole('item')),
  ];
  const layers = [
    { ...newTileLayer(1, 'Plants'), cells },
    { ...newObjectLayer(2, 'Props'), objects },
  ];
  return { ...newScene(1000, 'House', 3, 3), layers };
}

function withLakes(scene: Scene): Scene {
  const side = scene.bounds.right / CELL.width;
  const isLake = (column: number, row: number) =>
    Math.max(column, row) > DRY_CORNER && Math.sin(column / 9) + Math.sin(row / 7 + column / 23) > 0.7;
  return applyPainting(scene, VALUE_LAYER, {
    runs: rangeRuns({ left: 0, top: 0, right: side, bottom: side }),
    valueAt: (column, row) => (isLake(column, row) ? makeTile(VALUES, 0) : undefined),
  });
}

function withHouses(scene: Scene, prefab: Scene): Scene {
  const { columns, rows, spacing } = HOUSES;
  const place = (index: number, count: number) =>
    scene.bounds.right / 2 + (index - Math.floor(count / 2)) * spacing * CELL.width;
  const placements = Array.from({ length: columns * rows }, (_, at) => ({
    ...UPRIGHT,
    x: place(at % columns, columns),
    y: place(Math.floor(at / columns), rows),
  }));
  return placePrefab(scene, prefab, placements);
}

const [input, folder] = process.argv.slice(3);
const { project: bare, images: ownImages } = openInput(input);
const [ruleSet, prefab] = [fiftyRules(), house()];
const valueSet = withValue(
  newValueSet(VALUES, 'Values', CELL.width),
  0,
  { color: '#3d8bff', image: { path: 'images/value.png', ...CELL } },
  { className: 'Water', area: AREA.water },
);
const layered = addValueLayer(bare.scenes[0], valueSet, [ruleSet], { id: VALUE_LAYER, aboveId: 1 });
const project = retile({
  ...addRuleSet(bare, ruleSet),
  source: undefined,
  tilesets: [...bare.tilesets, waterTiles(), valueSet],
  prefabs: [prefab],
  scenes: [withHouses(withLakes(layered), prefab)],
});
const files = writeProject(project).map((file) => [file.path, file.bytes] as const);
for (const [file, bytes] of [...files, ...ownImages, ...images]) {
  fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  fs.writeFileSync(path.join(folder, file), bytes);
}
