import {
  ChevronDown,
  ChevronRight,
  Eye,
  EyeOff,
  Folder,
  Grid2x2,
  Grid3x3,
  Image,
  Layers as LayersIcon,
  Lock,
  LockOpen,
  Palette,
  Plus,
  Shapes,
} from 'lucide-react';
import { memo, useCallback, useState } from 'react';
import { moveLayer, takesLayers } from '../../../core/scene/edits/layer-tree.ts';
import { findLayer } from '../../../core/scene/edits/layers.ts';
import { changeScene } from '../../../core/scene/edits/scenes.ts';
import type { Layer } from '../../../core/scene/layers.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { ContextMenu, DropMenu } from '../../kernel/controls/menus.tsx';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { chooseLayer, currentLayer, currentScene, sceneKey, setLayerFields } from '../../kernel/view/current.ts';
import { IconButton } from '../../ui/Button.tsx';
import { List, ListRow, renameChosenRow } from '../../ui/List.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { type DropPosition, useRowDrag } from '../../ui/use-row-drag.ts';

const ICONS = {
  tiles: <Grid2x2 />,
  objects: <Shapes />,
  image: <Image />,
  group: <Folder />,
  values: <Palette />,
  rules: <Grid3x3 />,
};
const ADDING = [
  'layer.addTiles',
  'layer.addObjects',
  'layer.addImage',
  'layer.addGroup',
  'layer.addValues',
  'layer.addRules',
];
const LIST = 'Layer list';
const ROW_MENU = [
  renameChosenRow(LIST),
  'layer.duplicate',
  'layer.group',
  'layer.ungroup',
  'layer.makePlain',
  null,
  'layer.raise',
  'layer.lower',
  null,
  ...ADDING,
  null,
  'layer.delete',
];

type RowProps = Pick<Layer, 'id' | 'name' | 'visible' | 'locked'> & {
  kind: keyof typeof ICONS;
  depth: number;
  dimmed: boolean;
  solid: boolean;
  folded: boolean;
};

interface RowState {
  selected: boolean;
  drop?: DropPosition;
  onFold(id: number): void;
}

/** Takes plain values, so that a stroke, which replaces its layer on every move, renders no row. */
const LayerRow = memo(
  ({ id, name, kind, visible, locked, solid, folded, selected, drop, onFold, ...rest }: RowProps & RowState) => {
    const editor = useEditor();
    const [showing, locking] = [visible ? 'Hide' : 'Show', locked ? 'Unlock' : 'Lock'];
    return (
      <ListRow
        {...rest}
        name={name}
        icon={ICONS[kind]}
        detail={solid && 'solid'}
        selected={selected}
        draggable
        data-row={id}
        data-holds={kind === 'group'}
        data-drop={drop}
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
            {kind === 'group' && (
              <IconButton
                icon={folded ? ChevronRight : ChevronDown}
                label={`${folded ? 'Unfold' : 'Fold'} ${name}`}
                data-lasting
                onClick={() => onFold(id)}
              />
            )}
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
function rowsOf(layers: readonly Layer[], folds: readonly number[], depth = 0, hidden = false): RowProps[] {
  return layers.toReversed().flatMap((layer) => {
    const { id, name, visible, locked } = layer;
    const kind = layer.autoTiles ? 'rules' : layer.kind === 'tiles' && layer.values ? 'values' : layer.kind;
    const row: RowProps = {
      id,
      name,
      kind,
      visible,
      locked,
      depth,
      dimmed: hidden || !visible,
      solid: layer.kind === 'tiles' && layer.solid,
      folded: folds.includes(id),
    };
    return takesLayers(layer) && !row.folded ? [row, ...rowsOf(layer.layers, folds, depth + 1, row.dimmed)] : [row];
  });
}

function LayerTree() {
  const editor = useEditor();
  const layers = useEditorState(() => currentScene(editor).layers);
  const chosenId = useEditorState(() => currentLayer(editor)?.layer.id);
  const [folds, setFolds] = useState<number[]>([]);
  const fold = useCallback(
    (id: number) => setFolds((ids) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id])),
    [],
  );
  const { listProps, dropOn } = useRowDrag((id, targetId, position) => {
    const target = findLayer(currentScene(editor), targetId)?.layer;
    // The line under an open group's row lies over its first layer.
    const isOpen = target && takesLayers(target) && target.layers.length > 0 && !folds.includes(targetId);
    const meant = isOpen && position === 'below' ? 'inside' : position;
    chooseLayer(editor, id);
    tryEdit(editor, 'Move layer', (project) =>
      changeScene(project, currentScene(editor).id, (scene) => moveLayer(scene, id, targetId, meant)),
    );
  });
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
      <List label={LIST} chosen={chosenId} {...listProps}>
        {rowsOf(layers, folds).map((row) => (
          <LayerRow key={row.id} {...row} selected={row.id === chosenId} drop={dropOn(row.id)} onFold={fold} />
        ))}
      </List>
    </ContextMenu>
  );
}

function Layers() {
  return <LayerTree key={useEditorState(sceneKey)} />;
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
  order: 20,
  title: 'Layers',
  slot: 'left-middle',
  Content: Layers,
  Actions: LayerActions,
};
