import { Dices } from 'lucide-react';
import { setAutoTiles } from '../../../core/scene/auto-tiles/edits.ts';
import { ruleLayerAround } from '../../../core/scene/auto-tiles/rule-layers.ts';
import type { AutoTiles, TileRuleSet } from '../../../core/scene/auto-tiles/tile-rules.ts';
import { layersOfKind } from '../../../core/scene/layers.ts';
import type { Named } from '../../../core/scene/references/reference.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { WordsField } from '../../kernel/controls/name-fields.tsx';
import type { Inspector } from '../../kernel/feature.ts';
import { currentLayer, currentProject, currentScene, editScene } from '../../kernel/view/current.ts';
import { IconButton } from '../../ui/Button.tsx';
import { CheckboxField, NumberField } from '../../ui/fields.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { LayerFields } from '../layers/index.ts';

const MOST_SEED = 9_999_999;

const optionsOf = (list: readonly Named[]) => list.map(({ id, name }) => ({ value: id, label: name }));

export const biomesOf = ({ groups }: TileRuleSet) => [...new Set(groups.flatMap(({ biomes }) => biomes))];

type SetFields = (label: string, fields: Partial<AutoTiles>) => void;

function GroupSwitches({ ruleSet, settings, set }: { ruleSet: TileRuleSet; settings: AutoTiles; set: SetFields }) {
  const { optionalGroups, biomes } = settings;
  const turn = (id: number, on: boolean) =>
    set(`Turn group ${on ? 'on' : 'off'} here`, {
      optionalGroups: on ? [...optionalGroups, id] : optionalGroups.filter((each) => each !== id),
    });
  return (
    <>
      {biomesOf(ruleSet).length > 0 && (
        <WordsField
          label="Biomes"
          value={biomes}
          suggest={() => biomesOf(ruleSet)}
          onCommit={(next) => set("Change layer's biomes", { biomes: next })}
        />
      )}
      <div className="rule-switches">
        {ruleSet.groups
          .filter((group) => group.optional && !group.biomes.length)
          .map(({ id, name }) => (
            <CheckboxField key={id} label={name} value={optionalGroups.includes(id)} onCommit={(on) => turn(id, on)} />
          ))}
      </div>
    </>
  );
}

function RuleLayerFields() {
  const editor = useEditor();
  const { id, settings, tilesets, ruleSets } = useEditorState(() => {
    const layer = currentLayer(editor)?.layer;
    const { tilesets, tileRuleSets: ruleSets } = currentProject(editor);
    // The names of layers change only with a new step, and a stroke must not render the fields.
    return { id: layer?.id, settings: layer?.autoTiles, tilesets, ruleSets, step: editor.document.getState().revision };
  });
  if (id === undefined || !settings) return null;
  const set: SetFields = (label, fields) => editScene(editor, label, (scene) => setAutoTiles(scene, id, fields));
  const ruleSet = ruleSets?.find((each) => each.id === settings.ruleSet);
  const plain = layersOfKind(currentScene(editor).layers, 'tiles').flatMap((placed) =>
    ruleLayerAround(placed) ? [] : placed.layer,
  );
  const sources = plain.filter(({ values }) => values && values === ruleSet?.values);
  const isLive = sources.some((layer) => layer.id === settings.source);
  const reseed = (seed: number) => set("Change layer's seed", { seed });
  return (
    <>
      <SelectField
        label="Rule set"
        value={settings.ruleSet}
        options={optionsOf(ruleSets ?? [])}
        onCommit={(next) => set('Change rule set', { ruleSet: next, optionalGroups: [] })}
      />
      <SelectField
        label="Reads"
        value={settings.source}
        options={optionsOf(sources)}
        onCommit={(source) => set('Change value layer', { source })}
      />
      {!isLive && <p className="error">It has no value layer to read, so its tiles stay as they are.</p>}
      <CommandButton id="tileRules.edit" labelled tone="plain" />
      {ruleSet && <GroupSwitches ruleSet={ruleSet} settings={settings} set={set} />}
      <div className="seed-field">
        <NumberField label="Seed" value={settings.seed} min={0} max={MOST_SEED} whole onCommit={reseed} />
        <IconButton icon={Dices} label="Another seed" onClick={() => reseed(Math.floor(Math.random() * MOST_SEED))} />
      </div>
      <SelectField<number | undefined>
        label="Tiles from"
        value={settings.tileset}
        options={[
          { value: undefined, label: 'The rules’ own' },
          ...optionsOf(tilesets.filter(({ values }) => !values)),
        ]}
        onCommit={(tileset) => set("Change layer's tileset", { tileset })}
      />
      <SelectField<number | undefined>
        label="Avoids"
        value={settings.mask}
        options={[
          { value: undefined, label: 'Nothing' },
          ...optionsOf(plain.filter((layer) => layer.id !== settings.source)),
        ]}
        onCommit={(mask) => set('Change the layer to avoid', { mask })}
      />
    </>
  );
}

export const ruleLayerInspector: Inspector = {
  order: 19,
  applies: (editor) => currentLayer(editor)?.layer.autoTiles !== undefined,
  Content: () => (
    <LayerFields>
      <RuleLayerFields />
    </LayerFields>
  ),
};
