import { Plus, Trash2 } from 'lucide-react';
import { addTerrain, removeTerrain } from '../../../../core/scene/edits/terrain-sets.ts';
import type { Terrain, TerrainSet } from '../../../../core/scene/tilesets.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { ColorField, TextField } from '../../../ui/fields.tsx';
import { List, ListRow } from '../../../ui/List.tsx';
import { Section, Swatch } from '../../../ui/layout.tsx';

export type SetEdit = (label: string, change: (set: TerrainSet) => TerrainSet) => void;

export const needsName = (text: string) => (text.trim() ? undefined : 'It needs a name.');

interface TerrainListProps {
  set: TerrainSet;
  /** Counted from 1. */
  terrain: number;
  edit: SetEdit;
  onChoose(terrain: number): void;
}

export function TerrainList({ set, terrain, edit, onChoose }: TerrainListProps) {
  const current: Terrain | undefined = set.terrains[terrain - 1];
  const change = (label: string, fields: Partial<Terrain>, index = terrain - 1) =>
    edit(label, (each) => ({
      ...each,
      terrains: each.terrains.with(index, { ...each.terrains[index], ...fields }),
    }));
  function add(): void {
    edit('Add terrain', addTerrain);
    onChoose(set.terrains.length + 1);
  }
  const actions = (
    <>
      <IconButton icon={Plus} label="Add terrain" onClick={add} />
      <IconButton
        icon={Trash2}
        label="Delete terrain"
        disabled={set.terrains.length < 2}
        onClick={() => edit('Delete terrain', (each) => removeTerrain(each, terrain))}
      />
    </>
  );
  return (
    <Section title="Terrains" actions={actions}>
      <List label="Terrains of the set">
        {[...set.terrains.entries()].map(([index, { name, color }]) => (
          <ListRow
            key={index}
            name={name}
            icon={<Swatch color={color} />}
            selected={index + 1 === terrain}
            onSelect={() => onChoose(index + 1)}
            onRename={(typed) => change('Rename terrain', { name: typed }, index)}
          />
        ))}
      </List>
      {current && (
        <div className="terrain-fields">
          <TextField
            label="Terrain name"
            value={current.name}
            problem={needsName}
            onCommit={(name) => change('Rename terrain', { name })}
          />
          <ColorField
            label="Terrain colour"
            hideLabel
            value={current.color}
            onCommit={(color) => change('Recolour terrain', { color })}
          />
        </div>
      )}
    </Section>
  );
}
