// @vitest-environment happy-dom

import { describe, expect, test, vi } from 'vitest';
import { rulesOf } from '../../../core/scene/auto-tiles/rule-edits.ts';
import { ruleLayersOf } from '../../../core/scene/auto-tiles/rule-layers.ts';
import {
  ART,
  art,
  DRAWN,
  island,
  picture,
  rule,
  SOURCE,
  VALUES,
  WALL,
  WATER,
} from '../../../core/scene/auto-tiles/testing/island.ts';
import { cellAt } from '../../../core/scene/cells.ts';
import { newProject, newScene, newTileset } from '../../../core/scene/defaults.ts';
import { makeTile } from '../../../core/scene/tile.ts';
import { showForm } from '../../kernel/testing/forms.ts';
import { chooseLayer, currentProject, currentScene, showScene } from '../../kernel/view/current.ts';
import { windowlessEditor } from '../../shell/testing/windowless.ts';
import { singleStamp } from '../tiles/stamp.ts';
import { followValues } from '../tiles/values/follow-values.ts';
import { chooseValue } from '../tiles/values/value-edits.ts';
import { chooseStamp, tileView } from '../tiles/view.ts';
import { addRule, choose, duplicateChosen, moveChosen } from './editor/actions.ts';
import { rulesPanel } from './editor/RulesPanel.tsx';

vi.mock('../project/choose-picture.ts', () => ({
  bringImage: async (_, { name }) => ({ path: `images/${name}`, width: 16, height: 16 }),
}));

const RULES = [rule(1, '. . . / . 1 1 / . . .', 1), rule(2, '1', 2), rule(3, '2', 3)];

function open(project) {
  const editor = windowlessEditor(project);
  followValues(editor);
  /** From the middle of one cell to that of another. */
  function drag(toolId, from, to = from, button = 'left') {
    const [start, end] = [from, to].map(([column, row]) => ({
      at: { x: 16 * column + 8, y: 16 * row + 8 },
      pixel: 1,
      button,
    }));
    editor.tools.choose(toolId);
    editor.tools.down(start);
    editor.tools.move(end);
    editor.tools.up(end);
  }
  return Object.assign(editor, { drag, picture: () => picture(currentProject(editor)) });
}

const stampOf = (editor) => tileView(editor).getState().stamp?.tiles;

describe('painting values', () => {
  test('the brush, the fills and the eraser retile, each as one undo step', () => {
    const editor = open(island(['....', '....'], RULES));
    chooseValue(editor, makeTile(VALUES, WALL));
    editor.drag('brush', [0, 0], [3, 0]);
    expect(editor.picture()).toEqual(['1112', '....']);
    editor.drag('eraser', [2, 0]);
    chooseValue(editor, makeTile(VALUES, WATER));
    editor.drag('fill', [0, 1]);
    expect(editor.picture()).toEqual(['1232', '3333']);
    editor.document.undo();
    expect(editor.picture()).toEqual(['12.2', '....']);
  });

  test('tiles follow values that a selection takes away', () => {
    const editor = open(island(['###.'], RULES));
    chooseLayer(editor, SOURCE);
    editor.drag('selectTiles', [1, 0], [2, 0]);
    editor.drag('selectTiles', [1, 0], [2, 0]);
    expect(editor.picture()).toEqual(['2.12']);
  });

  test('what is in hand follows the chosen layer, and comes back', () => {
    const editor = open(island(['#'], RULES));
    editor.run('layer.addTiles');
    const plain = editor.view.getState().layerIds[0];
    chooseStamp(editor, singleStamp(art(7)), ART);
    chooseLayer(editor, DRAWN);
    expect(stampOf(editor)).toEqual([makeTile(VALUES, WALL)]);
    chooseLayer(editor, plain);
    expect(stampOf(editor)).toEqual([art(7)]);
  });

  test('a new layer goes above the tiles that the chosen values draw', () => {
    const editor = open(island(['#'], RULES));
    chooseLayer(editor, SOURCE);
    editor.run('layer.addTiles');
    const ids = currentScene(editor).layers.map(({ id }) => id);
    expect(ids.indexOf(editor.view.getState().layerIds[0])).toBe(ids.indexOf(DRAWN) + 1);
  });

  test('picking a drawn tile takes the value beneath it', () => {
    const editor = open(island(['#~'], RULES));
    editor.run('layer.addTiles');
    editor.drag('brush', [1, 0], [1, 0], 'right');
    expect(stampOf(editor)).toEqual([makeTile(VALUES, WATER)]);
  });

  test('a rule layer refuses a tile and says where to paint, until it is made plain', () => {
    const editor = open(island(['#.'], RULES));
    const show = vi.spyOn(editor.notices, 'show');
    chooseLayer(editor, DRAWN);
    chooseStamp(editor, singleStamp(art(9)), ART);
    editor.drag('brush', [1, 0]);
    expect([editor.picture(), show.mock.lastCall[2][0]]).toEqual([['2.'], 'To change it, paint values on "Ground".']);
    editor.run('layer.makePlain');
    editor.drag('brush', [1, 0]);
    chooseLayer(editor, SOURCE);
    editor.drag('brush', [1, 0]);
    expect(editor.picture()).toEqual(['29']);
  });

  test('the first stroke in a new scene adds the value layer and its rule layer', () => {
    const project = island(['#'], RULES);
    const editor = open({ ...project, scenes: [...project.scenes, newScene(2, 'New', 2, 1)] });
    showScene(editor, 2);
    chooseValue(editor, makeTile(VALUES, WATER));
    editor.drag('brush', [1, 0]);
    const [drawn] = ruleLayersOf(currentScene(editor).layers);
    expect([cellAt(drawn.cells, 1, 0), editor.document.getState().undoSteps.length]).toEqual([art(3), 1]);
  });
});

describe('the rule editor', () => {
  test('says how many cells a rule takes, and how many earlier rules do', async () => {
    const editor = open(island(['###~'], RULES));
    choose(editor, 1, 2);
    const form = await showForm(editor, rulesPanel);
    expect(form.text()).toContain('Matches 1 cell of this scene. Earlier rules take 2,');
  });

  test('moving a rule up lets it draw first', () => {
    const editor = open(island(['###~'], RULES));
    choose(editor, 1, 2);
    moveChosen(editor, -1);
    expect(editor.picture()).toEqual(['2223']);
  });

  test('copies and new rules get ids of their own', () => {
    const editor = open(island(['#'], RULES));
    choose(editor, 1);
    duplicateChosen(editor);
    addRule(editor);
    const ids = rulesOf(currentProject(editor).tileRuleSets[0]).map(({ id }) => id);
    expect([ids.length, new Set(ids).size]).toEqual([7, 7]);
  });
});

test('the wizard makes a value, rules and layers from nothing, as one undo step', async () => {
  const sheet = { ...newTileset(ART, 'Art', 16), image: { path: 'images/art.png', width: 48, height: 48 } };
  const editor = open({ ...newProject('Test', [newScene(1, 'Yard', 8, 8)]), tilesets: [sheet] });
  const form = await showForm(editor, { open: () => editor.run('tileRules.wizard') });
  await form.click('Make rules');
  await form.until(() => expect(editor.document.getState().undoSteps).toHaveLength(1));
  editor.drag('shapeFill', [2, 2], [4, 4]);
  const [{ cells }] = ruleLayersOf(currentScene(editor).layers);
  expect([2, 3, 4].map((at) => cellAt(cells, at, at))).toEqual([0, 513, 1026].map((id) => art(id)));
});
