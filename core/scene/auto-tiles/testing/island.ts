import { cellAt } from '../../cells.ts';
import { newProject, newScene, newTileLayer, newTileset } from '../../defaults.ts';
import { findLayer } from '../../edits/layers.ts';
import { changeScene } from '../../edits/scenes.ts';
import { paintTiles } from '../../edits/tiles.ts';
import { flattenLayers } from '../../layers.ts';
import { makeTile, tileIdOf } from '../../tile.ts';
import { addRuleSet, addValueLayer } from '../edits.ts';
import { retile } from '../retile.ts';
import { newAutoTiles, newTileRule, newTileRuleGroup } from '../tile-rules.ts';
import { newValueSet, withValue, withValueGroup } from '../values.ts';

export const [ART, VALUES] = [1, 2];
export const [SOURCE, DRAWN] = [1, 2];
export const RULE_SET = 7;
/** Tile ids. Walls and rocks are in the group "Hard". */
export const [WALL, WATER, ROCK] = [1, 2, 3];
const LETTERS = { '#': WALL, '~': WATER, o: ROCK };

export const art = (id, flips = 0) => makeTile(ART, id, flips);

/** `pattern` has a word a cell and a slash between rows. A dot asks nothing. */
export function rule(id, pattern, tileId, fields = {}) {
  const rows = pattern.split('/').map((row) => row.trim().split(/ +/));
  const tests = rows.map((row) => row.map((word) => (word === '.' ? '' : word)));
  return newTileRule(id, { pattern: tests, blocks: [[[art(tileId)]]], ...fields });
}

function valueSet(id = VALUES) {
  const swatch = (color) => ({ color, image: { path: `images/${color.slice(1)}.png`, width: 16, height: 16 } });
  const values = [
    [WALL, swatch('#884422'), { className: 'Wall', solid: true }],
    [WATER, swatch('#2244ff'), { className: 'Water', area: 8 }],
    [ROCK, swatch('#888888'), { className: 'Rock' }],
  ].reduce((tileset, value) => withValue(tileset, ...value), newValueSet(id, 'Ground', 16));
  return withValueGroup(withValueGroup(values, WALL, 'Hard'), ROCK, 'Hard');
}

/** Values as letters, with a dot for an empty cell. */
export function changesOf(lines, left = 0, top = 0) {
  return lines.flatMap((line, y) =>
    [...line].map((letter, x) => ({
      column: left + x,
      row: top + y,
      value: letter in LETTERS ? makeTile(VALUES, LETTERS[letter]) : 0,
    })),
  );
}

/** Paints and retiles, as the editor does. */
export function painted(project, changes, sceneId = 1) {
  const edited = changeScene(project, sceneId, (scene) => paintTiles(scene, SOURCE, changes));
  return retile(edited, project);
}

/** One scene with these values, drawn by these rules. */
export function island(lines, rules, { columns = lines[0].length, rows = lines.length, settings = {} } = {}) {
  const layers = [
    { ...newTileLayer(SOURCE, 'Ground'), values: VALUES, visible: false },
    { ...newTileLayer(DRAWN, 'Art'), autoTiles: { ...newAutoTiles(RULE_SET, SOURCE), ...settings } },
  ];
  const scene = paintTiles({ ...newScene(1, 'Island', columns, rows), layers }, SOURCE, changesOf(lines));
  const sheet = { ...newTileset(ART, 'Art', 16), image: { path: 'images/art.png', width: 256, height: 256 } };
  const groups = [newTileRuleGroup(1, 'All', rules)];
  return retile({
    ...newProject('Test', [scene]),
    tilesets: [sheet, valueSet()],
    tileRuleSets: [{ id: RULE_SET, name: 'Art', values: VALUES, groups }],
  });
}

export const drawnLayer = (project, index = 0) => findLayer(project.scenes[index], DRAWN).layer;

/** The tiles in a cell of the rule layer, bottom first. */
export function stackAt(project, column, row) {
  const tiers = flattenLayers([drawnLayer(project)]).filter(({ layer }) => layer.kind === 'tiles');
  return tiers.map(({ layer }) => cellAt(layer.cells, column, row)).filter(Boolean);
}

/** The id of the top tile of each cell, as a digit. */
export function picture(project) {
  const { right, bottom } = project.scenes[0].bounds;
  const digit = (column, row) => tileIdOf(stackAt(project, column, row).at(-1) ?? 0) || '.';
  return Array.from({ length: bottom / 16 }, (_, row) =>
    Array.from({ length: right / 16 }, (_, column) => digit(column, row)).join(''),
  );
}

/** Every tile of the rule layer as `x,y,tile,opacity`, whichever tier it is on. */
export function looseTiles(project) {
  const tiles = flattenLayers([drawnLayer(project)]).flatMap(({ layer, offset, opacity }) => {
    if (layer.kind === 'objects') return layer.objects.map(({ x, y, shape }) => `${x},${y},${shape.tile},${opacity}`);
    return Object.entries(layer.cells ?? {}).flatMap(([key, chunk]) => {
      const [left, top] = key.split(',').map((part) => 32 * part);
      const place = (at) => `${(left + (at % 32)) * 16 + offset.x},${(top + (at >> 5)) * 16 + offset.y}`;
      return [...chunk].flatMap((tile, at) => (tile ? `${place(at)},${tile},${opacity}` : []));
    });
  });
  return tiles.sort();
}

/** Adds values, and rules that use most settings, to the first scene of a project that has a tileset with id 1. */
export function withAutoTiling(project, valueSetId) {
  const rules = [
    rule(1, '. !* . / . @Hard . / . . .', 1, { stops: false, jitter: { left: -2, top: -4, right: 2, bottom: 0 } }),
    rule(2, '2', 0, { blocks: [[[art(2), art(3)]]], pivot: { x: 0.5, y: 0 }, chance: 0.5, flipX: true }),
    rule(3, '*', 4, { noise: { seed: 1, scale: 0.2, octaves: 2 } }),
  ];
  const ruleSet = { id: RULE_SET, name: 'Test rules', values: valueSetId, groups: [newTileRuleGroup(9, 'All', rules)] };
  const values = valueSet(valueSetId);
  const added = addRuleSet({ ...project, tilesets: [...project.tilesets, values] }, ruleSet);
  return changeScene(added, project.scenes[0].id, (scene) => addValueLayer(scene, values, [ruleSet]));
}
