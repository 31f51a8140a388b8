import type { ReactNode } from 'react';
import type { Layer } from '../../../core/scene/layers.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { Inspector } from '../../kernel/feature.ts';
import { currentLayer, setLayerFields } from '../../kernel/view/current.ts';
import { ColorField, NumberField, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { PropertiesEditor } from '../properties/index.ts';
import { ImageLayerFields, TileLayerFields } from './LayerKindFields.tsx';

const KIND_TITLES = { tiles: 'Tile layer', objects: 'Object layer', image: 'Image layer', group: 'Group' };
/** Multiplying by white changes nothing. */
const NO_TINT = '#ffffff';

function titleOf(layer: Layer): string {
  if (layer.autoTiles) return 'Rule layer';
  return layer.kind === 'tiles' && layer.values ? 'Value layer' : KIND_TITLES[layer.kind];
}

/** `children` are the fields of a rule layer. */
export function LayerFields({ children }: { children?: ReactNode }) {
  const editor = useEditor();
  // The layer's content is left out, so that a stroke does not render the fields again.
  const layer = useEditorState(() => {
    const chosen = currentLayer(editor)?.layer;
    if (!chosen) return null;
    const { id, kind, name, opacity, offset, tint, properties } = chosen;
    return { title: titleOf(chosen), id, kind, name, opacity, offset, tint, properties };
  });
  if (!layer) return null;
  const { id, kind, offset } = layer;
  return (
    <>
      <Section title={layer.title}>
        <TextField
          label="Name"
          value={layer.name}
          problem={(name) => (name.trim() ? undefined : 'A layer needs a name.')}
          onCommit={(name) => setLayerFields(editor, 'Rename layer', id, { name: name.trim() })}
        />
        {children}
        {(kind === 'tiles' || children) && <TileLayerFields />}
        {kind === 'image' && <ImageLayerFields />}
        <NumberField
          label="Opacity"
          unit="%"
          min={0}
          max={100}
          value={layer.opacity * 100}
          onCommit={(percent) => setLayerFields(editor, 'Change opacity', id, { opacity: percent / 100 })}
        />
        {(['x', 'y'] as const).map((axis) => (
          <NumberField
            key={axis}
            label={`Offset ${axis.toUpperCase()}`}
            unit="px"
            value={offset[axis]}
            onCommit={(value) => setLayerFields(editor, 'Move layer', id, { offset: { ...offset, [axis]: value } })}
          />
        ))}
        <ColorField
          label="Tint"
          value={layer.tint ?? NO_TINT}
          onCommit={(tint) => setLayerFields(editor, 'Tint layer', id, { tint: tint === NO_TINT ? undefined : tint })}
        />
      </Section>
      <PropertiesEditor
        key={id}
        properties={layer.properties}
        onChange={(properties, label) => setLayerFields(editor, label, id, { properties })}
      />
    </>
  );
}

export const layerInspector: Inspector = {
  order: 20,
  applies: (editor) => currentLayer(editor) !== undefined,
  Content: LayerFields,
};
