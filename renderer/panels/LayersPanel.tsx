import { Eye, EyeOff, Folder, Grid2x2, Image, Layers as LayersIcon, Lock, LockOpen, Plus, Shapes } from 'lucide-react';
import { memo } from 'react';
import type { Layer } from '../../core/scene/layers.ts';
import { chooseLayer, currentLayer, currentScene, setLayerFields } from '../document/current.ts';
import { useEditor, useEditorState } from '../editor/context.ts';
import type { PanelEntry } from '../shell/panel.ts';
import { IconButton } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { List, ListRow } from '../ui/List.tsx';
import { EmptyState } from '../ui/layout.tsx';
import { ContextMenu, DropMenu } from '../ui/menus.tsx';

const ICONS = { tiles: <Grid2x2 />, objects: <Shapes />, image: <Image />, group: <Folder /> };
const ADDING = ['layer.addTiles', 'layer.addObjects'];
const ROW_MENU = ['layer.raise', 'layer.lower', null, ...ADDING, null, 'layer.delete'];

type RowProps = Pick<Layer, 'id' | 'name' | 'kind' | 'visible' | 'locked'> & {
  depth: number;
  dimmed: boolean;
  solid: boolean;
};

/** Takes plain values, so that a stroke, which replaces its layer on every move, renders no row. */
const LayerRow = memo(
  ({ id, name, kind, visible, locked, solid, selected, ...rest }: RowProps & { selected: boolean }) => {
    const editor = useEditor();
    const [showing, locking] = [visible ? 'Hide' : 'Show', locked ? 'Unlock' : 'Lock'];
    return (
      <ListRow
        {...rest}
        name={name}
        icon={ICONS[kind]}
        detail={solid && 'solid'}
        selected={selected}
        onSelect={() => chooseLayer(editor, id)}
        onRename={(next) => setLayerFields(editor, 'Rename layer', id, { name: next })}
        actions={
          <>
            <IconButton
              icon={locked ? Lock : LockOpen}
              label={`${locking} ${name}`}
              data-lasting={locked}
              onClick={() => setLayerFields(editor, `${locking} layer`, id, { locked: !locked })}
            />
            <IconButton
              icon={visible ? Eye : EyeOff}
              label={`${showing} ${name}`}
              data-lasting
              onClick={() => setLayerFields(editor, `${showing} layer`, id, { visible: !visible })}
            />
          </>
        }
      />
    );
  },
);

/** Top first, each group above its contents. */
function rowsOf(layers: readonly Layer[], depth = 0, hidden = false): RowProps[] {
  return layers.toReversed().flatMap((layer) => {
    const { id, name, kind, visible, locked } = layer;
    const row = {
      id,
      name,
      kind,
      visible,
      locked,
      depth,
      dimmed: hidden || !visible,
      solid: layer.kind === 'tiles' && layer.solid,
    };
    return layer.kind === 'group' ? [row, ...rowsOf(layer.layers, depth + 1, row.dimmed)] : [row];
  });
}

function Layers() {
  const layers = useEditorState((editor) => currentScene(editor).layers);
  const chosenId = useEditorState((editor) => currentLayer(editor)?.layer.id);
  if (!layers.length) {
    return (
      <EmptyState
        icon={LayersIcon}
        title="No layers"
        action={<CommandButton id="layer.addTiles" labelled tone="plain" />}
      >
        Add one, or just start drawing.
      </EmptyState>
    );
  }
  return (
    <ContextMenu items={ROW_MENU}>
      <List label="Layer list">
        {rowsOf(layers).map((row) => (
          <LayerRow key={row.id} {...row} selected={row.id === chosenId} />
        ))}
      </List>
    </ContextMenu>
  );
}

function LayerActions() {
  return (
    <>
      <CommandButton id="layer.raise" />
      <CommandButton id="layer.lower" />
      <CommandButton id="layer.delete" />
      <DropMenu items={ADDING}>
        <IconButton icon={Plus} label="Add layer" />
      </DropMenu>
    </>
  );
}

export const layersPanel: PanelEntry = {
  id: 'layers',
  title: 'Layers',
  slot: 'left-middle',
  Content: Layers,
  Actions: LayerActions,
};
