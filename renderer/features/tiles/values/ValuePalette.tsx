import './values.css';
import { Group, Plus, Trash2 } from 'lucide-react';
import { renameValueGroup, setValueGroup } from '../../../../core/scene/auto-tiles/value-edits.ts';
import { type Value, valueGroupsOf, valuesOf } from '../../../../core/scene/auto-tiles/values.ts';
import { makeTile, type Tile } from '../../../../core/scene/tile.ts';
import type { Tileset } from '../../../../core/scene/tilesets.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { CommandButton } from '../../../kernel/controls/CommandButton.tsx';
import { Suggestions } from '../../../kernel/controls/Suggestions.tsx';
import { currentProject } from '../../../kernel/view/current.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { ColorField, TextField } from '../../../ui/fields.tsx';
import { List, ListRow } from '../../../ui/List.tsx';
import { Swatch } from '../../../ui/layout.tsx';
import { TileFields } from '../palette/TileFields.tsx';
import { editTiles } from '../tilesets/edit-tileset.ts';
import { addValue, askAndRemoveValue, chooseValue, recolorValue } from './value-edits.ts';

interface Props {
  valueSet: Tileset;
  chosen: ReadonlySet<Tile>;
}

function ValueRow({ valueSet, value, chosen }: Props & { value: Value }) {
  const editor = useEditor();
  const info = valueSet.tiles[value.id];
  const area = useEditorState(() => currentProject(editor).areaTypes.find(({ id }) => id === info?.area)?.name);
  return (
    <ListRow
      name={value.name}
      icon={<Swatch color={value.color} />}
      detail={info?.solid ? 'solid' : area}
      depth={value.group ? 1 : 0}
      selected={chosen.has(value.tile)}
      onSelect={() => chooseValue(editor, value.tile)}
      onRename={(className) => editTiles(editor, 'Rename value', valueSet.id, [value.id], { className })}
      actions={
        <IconButton icon={Trash2} label={`Delete ${value.name}`} onClick={() => askAndRemoveValue(editor, value)} />
      }
    />
  );
}

function ValueFields({ valueSet, value }: { valueSet: Tileset; value: Value }) {
  const editor = useEditor();
  const setGroup = (group: string) =>
    editor.document.edit("Change value's group", (project) => setValueGroup(project, value.tile, group.trim()));
  const recolor = (color: string) =>
    recolorValue(editor, valueSet, value, color).catch((error) => editor.notices.fail('The colour was not set', error));
  const groups = { suggest: () => valueGroupsOf(valueSet), chosen: [value.group ?? ''] };
  return (
    <div className="value-fields">
      <div className="value-name">
        <ColorField label="Value colour" hideLabel value={value.color} onCommit={recolor} />
        <TextField
          label="Value name"
          hideLabel
          value={value.name}
          problem={(name) => (name.trim() ? undefined : 'A value needs a name.')}
          onCommit={(name) => editTiles(editor, 'Rename value', valueSet.id, [value.id], { className: name.trim() })}
        />
        <TextField
          label="Value group"
          hideLabel
          placeholder="No group"
          value={value.group ?? ''}
          after={<Suggestions label="Value group" {...groups} onPick={setGroup} />}
          onCommit={setGroup}
        />
      </div>
      <div className="tile-footer">
        <TileFields tileset={valueSet} tileIds={[value.id]} />
      </div>
    </div>
  );
}

/** Import rules can give LDtk's empty cells a meaning, as a clear tile that tile rules take for no value. */
function EmptyRow({ valueSet, chosen }: Props) {
  const editor = useEditor();
  const id = Object.keys(valueSet.tiles)
    .map(Number)
    .find((each) => !valueSet.values?.[each]);
  if (id === undefined) return null;
  const tile = makeTile(valueSet.id, id);
  return (
    <ListRow
      name="Empty"
      icon={<Swatch color="transparent" />}
      detail={valueSet.tiles[id].solid && 'solid'}
      selected={chosen.has(tile)}
      onSelect={() => chooseValue(editor, tile)}
    />
  );
}

/** Stands in for the tile palette while a value set is in hand. */
export function ValuePalette({ valueSet, chosen }: Props) {
  const editor = useEditor();
  const values = valuesOf(valueSet);
  const current = chosen.size === 1 ? values.find(({ tile }) => chosen.has(tile)) : undefined;
  const rowsOf = (group?: string) =>
    values
      .filter((value) => value.group === group)
      .map((value) => <ValueRow key={value.id} valueSet={valueSet} value={value} chosen={chosen} />);
  const renameGroup = (from: string) => (to: string) =>
    editor.document.edit('Rename value group', (project) => renameValueGroup(project, valueSet.id, from, to));
  const add = () => addValue(editor, valueSet).catch((error) => editor.notices.fail('The value was not added', error));
  return (
    <>
      <div className="button-row value-actions">
        <Button icon={Plus} onClick={add}>
          Add value
        </Button>
        <CommandButton id="tileRules.wizard" />
        <CommandButton id="tileRules.edit" />
      </div>
      <div className="tile-values">
        <List label="Values" chosen={current?.id}>
          <EmptyRow valueSet={valueSet} chosen={chosen} />
          {rowsOf(undefined)}
          {valueGroupsOf(valueSet).flatMap((group) => [
            <ListRow
              key={`@${group}`}
              name={group}
              icon={<Group />}
              onSelect={() => {}}
              onRename={renameGroup(group)}
            />,
            ...rowsOf(group),
          ])}
        </List>
      </div>
      {current ? <ValueFields valueSet={valueSet} value={current} /> : <p className="note">Choose a value to paint.</p>}
    </>
  );
}
