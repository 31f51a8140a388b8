import type { Tileset } from '../../../../core/scene/tilesets.ts';
import { useEditor, useEditorState } from '../../../kernel/context.ts';
import { areaOptions } from '../../../kernel/controls/area-options.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { CheckboxField } from '../../../ui/fields.tsx';
import { SelectField } from '../../../ui/SelectField.tsx';
import { editTiles } from '../tilesets/edit-tileset.ts';

const NO_AREA = 0;

/** The navigation fields of one or more tiles. A change applies to all of them. */
export function TileFields({ tileset, tileIds }: { tileset: Tileset; tileIds: number[] }) {
  const editor = useEditor();
  const areaTypes = useEditorState(() => currentProject(editor).areaTypes);
  const areas = [...new Set(tileIds.map((id) => tileset.tiles[id]?.area ?? NO_AREA))];
  const solids = [...new Set(tileIds.map((id) => tileset.tiles[id]?.solid === true))];
  return (
    <>
      <CheckboxField
        label="Solid"
        value={solids[0]}
        mixed={solids.length > 1}
        onCommit={(solid) =>
          editTiles(editor, solid ? 'Make tiles solid' : 'Make tiles passable', tileset.id, tileIds, { solid })
        }
      />
      <SelectField
        label="Tile area"
        value={areas[0]}
        mixed={areas.length > 1}
        options={[{ value: NO_AREA, label: 'None' }, ...areaOptions(areaTypes)]}
        onCommit={(area) => editTiles(editor, "Set tiles' area", tileset.id, tileIds, { area: area || undefined })}
      />
    </>
  );
}
