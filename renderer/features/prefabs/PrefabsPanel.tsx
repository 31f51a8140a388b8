import './prefabs.css';
import { Component, Copy, Crosshair, Plus, SquarePen, Trash2 } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { foldName } from '../../../core/formats/paths.ts';
import { counted } from '../../../core/formats/text.ts';
import type { Piece } from '../../../core/scene/pieces/piece.ts';
import { changeStamp, newPieceId, removeStamp, renameStamp } from '../../../core/scene/pieces/saved.ts';
import { duplicatePrefab, renamePrefab } from '../../../core/scene/prefabs/edits.ts';
import { instanceCount } from '../../../core/scene/prefabs/instances.ts';
import type { SavedStamp, Variation } from '../../../core/scene/project.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { ContextMenu } from '../../kernel/controls/menus.tsx';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { PanelEntry } from '../../kernel/panel.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { IconButton } from '../../ui/Button.tsx';
import { FilterField } from '../../ui/FilterField.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { List, ListRow, renameChosenRow } from '../../ui/List.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { isPlayed } from '../objects/index.ts';
import { heldPieces, holdPieces } from '../tiles/index.ts';
import { deletePrefab, editPrefab, showNextInstance } from './actions.ts';
import { PiecePicture } from './PiecePicture.tsx';
import { portionToSave } from './parts.ts';
import { SaveDialog } from './SaveDialog.tsx';
import { placeInView } from './tools/place-prefab.ts';
import { chosenPrefab, holdPrefab, PLACE_PREFAB } from './view.ts';

const PICTURE = 36;
/** From this many prefabs and stamps on, the panel has a filter. */
const MANY = 8;

const onDeleteKey = (remove: () => unknown) => (event: KeyboardEvent) => {
  if (event.key !== 'Delete' || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  remove();
};

function PrefabRow({ prefab }: { prefab: Piece }) {
  const editor = useEditor();
  const { id, name } = prefab;
  const [count, isHeld, canOpen] = useEditorState(
    () =>
      [
        instanceCount(currentProject(editor), id),
        editor.tools.getState().toolId === PLACE_PREFAB && chosenPrefab(editor)?.id === id,
        !isPlayed(editor),
      ] as const,
  );
  const [open, remove] = [() => editPrefab(editor, id), () => deletePrefab(editor, prefab)];
  const duplicate = () =>
    tryEdit(editor, 'Duplicate prefab', (project) => duplicatePrefab(project, id, newPieceId(project)));
  const items = [
    { label: 'Edit prefab', icon: SquarePen, enabled: canOpen, run: open },
    { label: 'Place in the view', icon: Plus, run: () => placeInView(editor) },
    { label: 'Go to next instance', icon: Crosshair, enabled: count > 0, run: () => showNextInstance(editor, id) },
    null,
    renameChosenRow('Prefabs'),
    { label: 'Duplicate', icon: Copy, run: duplicate },
    { label: 'Delete', icon: Trash2, keys: 'Delete', run: remove },
  ];
  return (
    <ContextMenu items={items}>
      <ListRow
        name={name}
        icon={<PiecePicture piece={prefab} width={PICTURE} />}
        detail={count ? `${count.toLocaleString('en-US')} placed` : undefined}
        selected={isHeld}
        onSelect={() => holdPrefab(editor, id)}
        onKeyDown={onDeleteKey(remove)}
        onRename={(next) => tryEdit(editor, 'Rename prefab', (project) => renamePrefab(project, id, next))}
        actions={<IconButton icon={SquarePen} label={`Edit ${name}`} disabled={!canOpen} onClick={open} />}
      />
    </ContextMenu>
  );
}

function VariationRow({ stamp, index, isHeld }: { stamp: SavedStamp; index: number; isHeld: boolean }) {
  const editor = useEditor();
  const { piece, weight } = stamp.variations[index];
  const name = `Variation ${index + 1}`;
  const change = (label: string, ...next: Variation[]) =>
    tryEdit(editor, label, (project) =>
      changeStamp(project, stamp.id, (each) => ({ ...each, variations: each.variations.toSpliced(index, 1, ...next) })),
    );
  return (
    <ListRow
      name={name}
      depth={1}
      icon={<PiecePicture piece={piece} width={PICTURE} />}
      selected={isHeld}
      onSelect={() => holdPieces(editor, stamp.id, index)}
      onKeyDown={onDeleteKey(() => change('Delete variation'))}
      actions={
        <>
          <div className="variation-weight" data-lasting title="Weight in random mode">
            <NumberField
              label={`Weight of ${name.toLowerCase()}`}
              hideLabel
              min={0}
              value={weight}
              onCommit={(next) => change('Change weight', { piece, weight: next })}
            />
          </div>
          <IconButton icon={Trash2} label={`Delete ${name.toLowerCase()}`} onClick={() => change('Delete variation')} />
        </>
      }
    />
  );
}

function askForVariation(editor: Editor, stampId: number): void {
  const portion = portionToSave(editor);
  if (portion)
    void editor.dialogs.open<boolean>((close) => (
      <SaveDialog kind="stamp" portion={portion} stampId={stampId} close={close} />
    ));
}

function StampRows({ stamp }: { stamp: SavedStamp }) {
  const editor = useEditor();
  const { id, name, variations } = stamp;
  const [isHeld, chosen, hasSelection] = useEditorState(() => {
    const held = editor.tools.getState().usesStamp ? heldPieces(editor) : null;
    return [
      held?.source === id,
      held && !held.random && variations.length > 1 ? held.chosen : -1,
      portionToSave(editor) !== null,
    ] as const;
  });
  const remove = () => tryEdit(editor, 'Delete stamp', (project) => removeStamp(project, id));
  const items = [renameChosenRow('Stamps'), { label: 'Delete', icon: Trash2, keys: 'Delete', run: remove }];
  return (
    <>
      <ContextMenu items={items}>
        <ListRow
          name={name}
          icon={<PiecePicture piece={variations[0].piece} width={PICTURE} />}
          detail={variations.length > 1 ? counted(variations.length, 'variation') : undefined}
          selected={isHeld && chosen < 0}
          onSelect={() => holdPieces(editor, id)}
          onKeyDown={onDeleteKey(remove)}
          onRename={(next) => tryEdit(editor, 'Rename stamp', (project) => renameStamp(project, id, next))}
          actions={
            <IconButton
              icon={Plus}
              label={`Add the selection as a variation of ${name}`}
              data-lasting={hasSelection}
              disabled={!hasSelection}
              onClick={() => askForVariation(editor, id)}
            />
          }
        />
      </ContextMenu>
      {isHeld &&
        variations.length > 1 &&
        [...variations.keys()].map((index) => (
          <VariationRow key={index} stamp={stamp} index={index} isHeld={index === chosen} />
        ))}
    </>
  );
}

function Library() {
  const [prefabs = [], stamps = []] = useEditorState(
    (editor) => [currentProject(editor).prefabs, currentProject(editor).stamps] as const,
  );
  const [filter, setFilter] = useState('');
  if (!prefabs.length && !stamps.length) {
    return (
      <EmptyState
        icon={Component}
        title="No prefabs or stamps"
        action={<CommandButton id="tool.selectTiles" labelled tone="plain" />}
      >
        Select a house or a tree on the map. Make it a prefab, whose copies follow its edits, or a stamp to paint with.
      </EmptyState>
    );
  }
  const matches = ({ name }: { name: string }) => foldName(name).includes(foldName(filter.trim()));
  const heading = (title: string, command: string, count: number) => (
    <div className="section-heading">
      <h3>
        {title} {!count && <span className="note">· none yet</span>}
      </h3>
      <CommandButton id={command} />
    </div>
  );
  return (
    <div className="piece-library">
      {(filter || prefabs.length + stamps.length >= MANY) && (
        <FilterField label="Filter prefabs and stamps" value={filter} onChange={setFilter} />
      )}
      {heading('Prefabs', 'prefab.make', prefabs.length)}
      <List label="Prefabs">
        {prefabs.filter(matches).map((prefab) => (
          <PrefabRow key={prefab.id} prefab={prefab} />
        ))}
      </List>
      {heading('Stamps', 'stamp.save', stamps.length)}
      <List label="Stamps">
        {stamps.filter(matches).map((stamp) => (
          <StampRows key={stamp.id} stamp={stamp} />
        ))}
      </List>
    </div>
  );
}

export const prefabsPanel: PanelEntry = {
  id: 'prefabs',
  order: 62,
  title: 'Prefabs',
  slot: 'right-bottom',
  Content: Library,
};
