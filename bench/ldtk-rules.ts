// How many of the tiles that LDtk stored does Polku draw from the same values and rules?
// node scripts/run-typescript.mjs bench/ldtk-rules.ts FOLDER
import fs from 'node:fs';
import path from 'node:path';
import { openInput } from '../app/disk/open-input.ts';
import { Matcher } from '../core/scene/auto-tiles/matcher.ts';
import { placeTiles } from '../core/scene/auto-tiles/place-tiles.ts';
import { ruleInputOf } from '../core/scene/auto-tiles/rule-input.ts';
import { type RuleLayer, ruleLayersOf } from '../core/scene/auto-tiles/rule-layers.ts';
import type { TileRule } from '../core/scene/auto-tiles/tile-rules.ts';
import type { Project, Scene } from '../core/scene/project.ts';
import { FLIP_X, FLIP_Y, tileIdOf } from '../core/scene/tile.ts';
import { tilePicture, tilesetOf } from '../core/scene/tilesets.ts';

interface StoredTile {
  px: number[];
  src: number[];
  f: number;
  a?: number;
  /** The rule's uid, and the index of the cell that it matched. */
  d: number[];
}

interface StoredLayer {
  __identifier: string;
  __cWid: number;
  autoLayerTiles: StoredTile[];
}

interface StoredLevel {
  identifier: string;
  layerInstances: StoredLayer[] | null;
}

/** A tile, with the rule and the cell that it came from. */
interface Drawn {
  rule: number;
  cell: string;
  look: string;
}

const KINDS = ['no randomness', 'chance, random tile or offset', 'noise'] as const;

function kindOf({ noise, chance, blocks, jitter }: TileRule): (typeof KINDS)[number] {
  if (noise) return 'noise';
  return chance < 1 || blocks.length > 1 || jitter ? 'chance, random tile or offset' : 'no randomness';
}

function storedTiles({ autoLayerTiles, __cWid }: StoredLayer): Drawn[] {
  return autoLayerTiles.map(({ px, src, f, a = 1, d: [rule, index] }) => ({
    rule,
    cell: `${index % __cWid},${Math.floor(index / __cWid)}`,
    look: [px, src, f, a].join(),
  }));
}

function drawnTiles(project: Project, scene: Scene, layer: RuleLayer): Drawn[] {
  const input = ruleInputOf(project, scene, layer.autoTiles);
  if (!input) return [];
  const { setup, values, mask } = input;
  return new Matcher(setup).matches(values, mask, setup.inside).flatMap((match) =>
    placeTiles(setup, [match]).map(({ tile, column, row, shift, opacity }) => {
      const tileset = tilesetOf(project.tilesets, tile);
      const source = tileset && tilePicture(tileset, tileIdOf(tile)).rect;
      const place = [column * setup.tileBox.width + shift.x, row * setup.tileBox.height + shift.y];
      const flips = (tile & FLIP_X ? 1 : 0) + (tile & FLIP_Y ? 2 : 0);
      const look = [place, source?.x, source?.y, flips, opacity].join();
      return { rule: setup.rules[match.ruleIndex].id, cell: `${match.column},${match.row}`, look };
    }),
  );
}

const counts = new Map(KINDS.map((kind) => [kind, { stored: 0, same: 0, extra: 0, differByNoise: 0 }]));

function compare(stored: Drawn[], drawn: Drawn[], rules: Map<number, TileRule>, title: string): void {
  const keyOf = ({ rule, cell, look }: Drawn) => `${rule} ${cell} ${look}`;
  const [storedKeys, drawnKeys] = [stored, drawn].map((tiles) => new Set(tiles.map(keyOf)));
  const differing = [...stored, ...drawn].filter((tile) => !storedKeys.has(keyOf(tile)) || !drawnKeys.has(keyOf(tile)));
  // Where only one side's noise let a rule match, the later rules were stopped on only that side.
  const noisyCells = new Set(differing.filter(({ rule }) => rules.get(rule)?.noise).map(({ cell }) => cell));
  const countOf = ({ rule }: Drawn) => {
    const found = rules.get(rule);
    const count = found && counts.get(kindOf(found));
    if (!count) throw new Error(`${title}: rule ${rule} was not imported.`);
    return count;
  };
  for (const tile of stored) {
    countOf(tile).stored++;
    if (drawnKeys.has(keyOf(tile))) countOf(tile).same++;
  }
  for (const tile of differing) {
    const isExtra = !storedKeys.has(keyOf(tile));
    if (isExtra) countOf(tile).extra++;
    if (noisyCells.has(tile.cell)) countOf(tile).differByNoise++;
    else console.log(`${title}: only ${isExtra ? 'Polku' : 'LDtk'} has rule ${keyOf(tile)}`);
  }
}

function measure(file: string): void {
  const { project } = openInput(file);
  const { levels }: { levels: StoredLevel[] } = JSON.parse(fs.readFileSync(file, 'utf8'));
  levels.forEach(({ identifier, layerInstances }, index) => {
    const scene = project.scenes[index];
    for (const stored of layerInstances ?? []) {
      const ruleSet = project.tileRuleSets?.find(({ name }) => name === stored.__identifier);
      const layer = ruleLayersOf(scene.layers).find(({ autoTiles }) => autoTiles.ruleSet === ruleSet?.id);
      const rules = new Map(ruleSet?.groups.flatMap((group) => group.rules).map((rule) => [rule.id, rule]));
      const title = `${path.basename(file)}, ${identifier}, ${stored.__identifier}`;
      compare(storedTiles(stored), layer ? drawnTiles(project, scene, layer) : [], rules, title);
    }
  });
}

const folder = process.argv[3];
if (!folder) throw new Error("Give the folder of LDtk's sample projects.");
for (const name of fs.readdirSync(folder)) if (name.endsWith('.ldtk')) measure(path.join(folder, name));
console.log('| rules with | tiles stored | drawn the same | drawn only by Polku | differences that noise explains |');
console.log('|---|---|---|---|---|');
for (const [kind, { stored, same, extra, differByNoise }] of counts) {
  const share = `${((100 * same) / stored).toFixed(1)}%`;
  console.log(`| ${kind} | ${stored} | ${same}, ${share} | ${extra} | ${differByNoise} of ${stored - same + extra} |`);
}
