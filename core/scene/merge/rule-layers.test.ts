import { expect, test } from 'vitest';
import { readProject } from '../../formats/native/read.ts';
import { mergeAsGit } from '../../formats/native/testing/branches.ts';
import { writeProject } from '../../formats/native/write.ts';
import { memoryFiles } from '../../formats/testing/memory-files.ts';
import { decodeText } from '../../formats/text.ts';
import { changeRuleSet, makePlain, removeRuleSet, setAutoTiles } from '../auto-tiles/edits.ts';
import { mapTileRules } from '../auto-tiles/references.ts';
import { retile } from '../auto-tiles/retile.ts';
import { setRuleFields } from '../auto-tiles/rule-edits.ts';
import {
  art,
  changesOf,
  DRAWN,
  drawnLayer,
  island,
  painted,
  picture,
  RULE_SET,
  rule,
  stackAt,
} from '../auto-tiles/testing/island.ts';
import { changeLayer } from '../edits/layers.ts';
import { duplicateScene } from '../edits/scene-list.ts';
import { changeScene } from '../edits/scenes.ts';
import { paintTiles } from '../edits/tiles.ts';
import { mergeProjects } from './merge.ts';

const reopened = (project) =>
  readProject(
    memoryFiles(Object.fromEntries(writeProject(project).map(({ path, bytes }) => [path, decodeText(bytes)]))),
    '',
  ).project;

const conflicts = ({ changes }) => changes.filter(({ kind }) => kind === 'conflict');
const base = island(
  ['......'],
  [rule(1, '. . . / . 1 1 / . . .', 1), rule(2, '1', 2), rule(3, '2', 3, { stops: false }), rule(4, '2', 4)],
);
const MERGES = [
  ['whole projects', mergeProjects],
  ['files', mergeAsGit],
];

test.each(MERGES)('strokes side by side are joined up, merging %s', (_, merge) => {
  const merged = merge(base, painted(base, changesOf(['##'])), painted(base, changesOf(['##'], 2)));
  expect([picture(merged.project), conflicts(merged)]).toEqual([['1112..'], []]);
  expect(drawnLayer(merged.project).autoTiles).not.toHaveProperty('stale');
});

test.each(MERGES)('a stroke is drawn by the other side’s new rule, merging %s', (_, merge) => {
  const start = painted(base, changesOf(['#']));
  const change = (set) => mapTileRules(set, (each) => (each.id === 2 ? rule(2, '1', 9) : each));
  const sides = [retile(changeRuleSet(start, RULE_SET, change), start), painted(start, changesOf(['#'], 4))];
  for (const order of [sides, sides.toReversed()]) expect(picture(merge(start, ...order).project)).toEqual(['9...9.']);
});

const withTile = (project, ruleId, tileId) =>
  retile(
    changeRuleSet(project, RULE_SET, (set) => setRuleFields(set, ruleId, { blocks: [[[art(tileId)]]] })),
    project,
  );

test.each(MERGES)('a new rule reaches scenes in which it had nothing to draw, merging %s', (_, merge) => {
  const walled = painted(base, changesOf(['#'], 4));
  const sides = [withTile(base, 2, 9), duplicateScene(walled, 1, 2)];
  for (const order of [sides, sides.toReversed()]) {
    const merged = merge(base, ...order);
    const pictures = merged.project.scenes.map((scene) => picture({ ...merged.project, scenes: [scene] }));
    expect([pictures, conflicts(merged)]).toEqual([[['....9.'], ['....9.']], []]);
  }
});

test.each(MERGES)('both sides change rules, and each paints what the other’s draws, merging %s', (_, merge) => {
  const sides = [painted(withTile(base, 1, 8), changesOf(['#'])), painted(withTile(base, 2, 9), changesOf(['##'], 3))];
  const merged = merge(base, ...sides);
  expect([picture(merged.project), conflicts(merged)]).toEqual([['9..89.'], []]);
});

test('tiles that an import brought stay while the rules that draw them do', () => {
  const imported = changeScene(base, 1, (scene) =>
    changeLayer(scene, DRAWN, (layer) => ({ ...layer, cells: drawnLayer(painted(base, changesOf(['#']))).cells })),
  );
  const renamed = changeRuleSet(imported, RULE_SET, (set) => ({ ...set, name: 'Walls' }));
  expect(picture(mergeAsGit(imported, renamed, duplicateScene(imported, 1, 2)).project)).toEqual(['2.....']);
});

test.each(MERGES)('a layer that one side has made a group stays one layer, merging %s', (_, merge) => {
  const sides = [painted(base, changesOf(['~'])), painted(base, changesOf(['#'], 4))];
  for (const order of [sides, sides.toReversed()]) {
    const merged = merge(base, ...order);
    expect([picture(merged.project), merged.project.scenes[0].layers.length]).toEqual([['3...2.'], 2]);
    expect(conflicts(merged)).toEqual([]);
  }
});

test.each(MERGES)('a tile placed by hand keeps its layer plain, merging %s', (_, merge) => {
  const byHand = changeScene(base, 1, (scene) =>
    paintTiles(makePlain(scene, DRAWN), DRAWN, [{ column: 0, row: 0, value: art(9) }]),
  );
  const reseeded = changeScene(base, 1, (scene) => setAutoTiles(scene, DRAWN, { seed: 5 }));
  const { project } = merge(base, byHand, reseeded);
  expect(stackAt(painted(project, changesOf(['#'])), 0, 0)).toEqual([art(9)]);
});

test('a deleted rule set comes back for the other side’s new scene', () => {
  const merged = mergeProjects(base, removeRuleSet(base, RULE_SET), duplicateScene(base, 1, 2));
  expect(merged.project.tileRuleSets).toEqual(base.tileRuleSets);
});

test('every field of rules and rule layers is saved', () => {
  const fields = {
    active: false,
    outside: 2,
    flipX: true,
    flipY: true,
    chance: 0.25,
    modulo: { columns: 2, rows: 3, firstColumn: 1, firstRow: 2, stagger: 'rows' },
    noise: { seed: 4, scale: 0.2, octaves: 2 },
    stops: false,
    blocks: [[[art(1), 0]], [[art(2)]]],
    pivot: { x: 0.5, y: 1 },
    offset: { x: -4, y: 2.5 },
    jitter: { left: -1, top: 0, right: 1, bottom: 2 },
    opacity: 0.5,
  };
  const settings = { seed: 3, optionalGroups: [1], biomes: ['Ice'], tileset: 1, mask: 1 };
  const group = { active: false, optional: true, biomes: ['Ice'], needsAllBiomes: true };
  const project = changeRuleSet(
    island(['#'], [rule(1, '* !* . / 1 !2 . / @Hard !@Hard .', 1, fields)], { settings }),
    RULE_SET,
    (set) => ({
      ...set,
      groups: [{ ...set.groups[0], ...group }],
      opaqueTiles: [art(1)],
      tileBox: { x: 1, y: 2, width: 8, height: 8 },
    }),
  );
  expect(reopened(project)).toStrictEqual(project);
});
