import { Grid3x3, ListTree, Palette, RefreshCw, Unlink, WandSparkles } from 'lucide-react';
import { makePlain, valueLayerOf } from '../../../core/scene/auto-tiles/edits.ts';
import { retileAll } from '../../../core/scene/auto-tiles/retile.ts';
import { withValue } from '../../../core/scene/auto-tiles/values.ts';
import { makeTile } from '../../../core/scene/tile.ts';
import { menuSection } from '../../kernel/commands/command.ts';
import type { Editor } from '../../kernel/editor.ts';
import { showPanel } from '../../kernel/panel.ts';
import { currentLayer, currentProject, currentScene, editScene } from '../../kernel/view/current.ts';
import { bringSwatch, chooseValue, tilesetPanel } from '../tiles/index.ts';
import { askShared } from './ask-shared.tsx';
import {
  addEmptyRuleSet,
  addRulesToScene,
  addValuesToScene,
  isUsedInScene,
  likelyValueSet,
  proposeValueSet,
  putValueSet,
  valueSetsOf,
} from './setup.ts';
import { RULES_PANEL } from './view.ts';
import { openWizard } from './wizard/open-wizard.tsx';

async function newValueLayer(editor: Editor): Promise<void> {
  const existing = valueSetsOf(editor);
  const answer = await askShared(editor, {
    title: 'New value layer',
    label: 'Value set',
    note: 'Scenes share value sets. The layers of the rules that read this one are added too.',
    existing,
    likely: existing.find(({ id }) => !valueLayerOf(currentScene(editor), id)),
  });
  if (!answer) return;
  const blank = answer === 'new' ? proposeValueSet(editor) : answer;
  const valueSet =
    answer === 'new' ? withValue(blank, 0, await bringSwatch(editor, blank), { className: 'Value 1' }) : answer;
  editor.document.inOneStep('Add value layer', () => {
    if (answer === 'new') putValueSet(editor, valueSet);
    addValuesToScene(editor, valueSet);
  });
  if (answer === 'new') chooseValue(editor, makeTile(valueSet.id, 0));
  showPanel(editor, tilesetPanel);
}

async function newRuleLayer(editor: Editor): Promise<void> {
  const [valueSet, existing = []] = [likelyValueSet(editor), currentProject(editor).tileRuleSets];
  if (!valueSet) return;
  const answer = await askShared(editor, {
    title: 'New rule layer',
    label: 'Rule set',
    note: `Scenes share rule sets. A new one reads the values of "${valueSet.name}".`,
    existing,
    likely: existing.find((each) => each.values === valueSet.id && !isUsedInScene(editor, each)),
  });
  if (!answer) return;
  editor.document.inOneStep('Add rule layer', () =>
    addRulesToScene(editor, answer === 'new' ? addEmptyRuleSet(editor, valueSet) : answer),
  );
  showPanel(editor, RULES_PANEL);
}

function makeLayerPlain(editor: Editor): void {
  const id = currentLayer(editor)?.layer.id;
  if (id !== undefined) editScene(editor, 'Make layer plain', (scene) => makePlain(scene, id));
}

export const autoTileCommands = [
  ...menuSection('Layer', 12, [
    {
      id: 'layer.addValues',
      label: 'New value layer…',
      keywords: 'autotile intgrid',
      icon: Palette,
      run: newValueLayer,
    },
    {
      id: 'layer.addRules',
      label: 'New rule layer…',
      keywords: 'autotile auto-layer',
      icon: Grid3x3,
      enabled: (editor) => valueSetsOf(editor).length > 0,
      run: newRuleLayer,
    },
  ]),
  ...menuSection('Layer', 30, [
    {
      id: 'layer.makePlain',
      label: 'Make rule layer plain',
      keywords: 'autotile bake detach freeze',
      icon: Unlink,
      enabled: (editor) => currentLayer(editor)?.layer.autoTiles !== undefined,
      run: makeLayerPlain,
    },
  ]),
  ...menuSection('Tiles', 25, [
    {
      id: 'tileRules.wizard',
      label: 'Auto-tile from a sheet…',
      keywords: 'wizard rules blob terrain assistant',
      icon: WandSparkles,
      enabled: (editor) => currentProject(editor).tilesets.some(({ values }) => !values),
      run: openWizard,
    },
    {
      id: 'tileRules.edit',
      label: 'Edit tile rules',
      keywords: 'autotile auto-layer',
      icon: ListTree,
      run: (editor) => showPanel(editor, RULES_PANEL),
    },
    {
      id: 'tiles.retile',
      label: 'Redraw all rule layers',
      keywords: 'autotile retile',
      icon: RefreshCw,
      enabled: (editor) => currentProject(editor).tileRuleSets !== undefined,
      run: ({ document }) => document.edit('Redraw rule layers', retileAll),
    },
  ]),
];
