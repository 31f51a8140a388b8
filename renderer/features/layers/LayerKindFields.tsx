import { fileNameOf } from '../../../core/formats/paths.ts';
import { changeLayer } from '../../../core/scene/edits/layers.ts';
import { type ImageLayer, layersOfKind, mapLayers, type TileLayer } from '../../../core/scene/layers.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { areaOptions } from '../../kernel/controls/area-options.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { currentLayer, currentProject, editScene } from '../../kernel/view/current.ts';
import { CheckboxField } from '../../ui/fields.tsx';
import { Readout } from '../../ui/layout.tsx';
import { SelectField } from '../../ui/SelectField.tsx';

export function TileLayerFields() {
  const editor = useEditor();
  const areaTypes = useEditorState(() => currentProject(editor).areaTypes);
  const layer = useEditorState(() => {
    const chosen = currentLayer(editor)?.layer;
    // A rule layer may be a group, whose tiers all have the same settings.
    const tiles = chosen && layersOfKind([chosen], 'tiles').at(0)?.layer;
    return tiles ? { id: chosen.id, solid: tiles.solid, area: tiles.area, overhead: tiles.overhead } : null;
  });
  if (!layer) return null;
  const set = (label: string, fields: Partial<TileLayer>) =>
    editScene(editor, label, (scene) =>
      changeLayer(
        scene,
        layer.id,
        (chosen) => mapLayers([chosen], (each) => (each.kind === 'tiles' ? { ...each, ...fields } : each))[0],
      ),
    );
  return (
    <>
      <CheckboxField
        label="Solid"
        value={layer.solid}
        onCommit={(solid) => set(solid ? 'Make layer solid' : 'Make layer passable', { solid })}
      />
      <SelectField<number | undefined>
        label="Layer area"
        value={layer.area}
        options={[{ value: undefined, label: 'None' }, ...areaOptions(areaTypes)]}
        onCommit={(area) => set("Change layer's area", { area })}
      />
      <CheckboxField
        label="Over NPCs"
        value={layer.overhead ?? false}
        onCommit={(overhead) => set("Change layer's depth", { overhead: overhead || undefined })}
      />
    </>
  );
}

export function ImageLayerFields() {
  const editor = useEditor();
  const layer = useEditorState(() => currentLayer(editor)?.layer);
  const image = layer?.kind === 'image' ? layer.image : null;
  const missing = useEditorState(({ images }) => image !== null && images.get(image) === 'missing');
  if (layer?.kind !== 'image') return null;
  const repeat = (fields: Partial<ImageLayer>) =>
    editScene(editor, 'Repeat picture', (scene) => changeLayer(scene, layer.id, () => ({ ...layer, ...fields })));
  return (
    <>
      <Readout label="Picture">{image ? fileNameOf(image.path) : 'None'}</Readout>
      {missing && <p className="error">The file is missing, or cannot be read.</p>}
      <CommandButton id="layer.changePicture" tone="plain" />
      <CheckboxField label="Repeat X" value={layer.repeatX} onCommit={(repeatX) => repeat({ repeatX })} />
      <CheckboxField label="Repeat Y" value={layer.repeatY} onCommit={(repeatY) => repeat({ repeatY })} />
    </>
  );
}
