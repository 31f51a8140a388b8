import { Grid2x2 } from 'lucide-react';
import { tileInfoOf } from '../../../core/scene/tilesets.ts';
import { currentProject, currentTileset } from '../../document/current.ts';
import type { Stamp } from '../../document/stamp.ts';
import { useEditor, useEditorState } from '../../editor/context.ts';
import type { PanelEntry } from '../../shell/panel.ts';
import { CommandButton } from '../../ui/CommandButton.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { TilePalette } from './TilePalette.tsx';

function StampNote() {
  const note = useEditorState((editor) => {
    const { stamp } = editor.view.getState();
    if (!stamp) return 'Click a tile, or drag over several.';
    if (stamp.tiles.length > 1) return `${stamp.columns} × ${stamp.rows} tiles`;
    const { tilesets, areaTypes } = currentProject(editor);
    const info = tileInfoOf(tilesets, stamp.tiles[0]);
    const blocking = info?.shapes.length ? 'has collision shapes' : info?.solid && 'solid';
    return [info?.className || '1 tile', blocking, areaTypes.find(({ id }) => id === info?.area)?.name]
      .filter(Boolean)
      .join(' · ');
  });
  return <p className="note">{note}</p>;
}

function Tilesets() {
  const editor = useEditor();
  const tilesets = useEditorState(() => currentProject(editor).tilesets);
  const tileset = useEditorState(currentTileset);
  const stamp = useEditorState(({ view }) => view.getState().stamp);
  if (!tileset) {
    return (
      <EmptyState icon={Grid2x2} title="No tilesets" action={<CommandButton id="file.import" labelled tone="plain" />}>
        An imported map brings its tilesets along. Colliders need none.
      </EmptyState>
    );
  }
  function takeStamp(next: Stamp): void {
    editor.view.setState({ stamp: next });
    if (!editor.tools.getState().usesStamp) editor.tools.choose('brush');
  }
  return (
    <div className="tileset-panel">
      <SelectField
        label="Tileset"
        hideLabel
        value={tileset.id}
        options={tilesets.map(({ id, name }) => ({ value: id, label: name }))}
        onCommit={(tilesetId) => editor.view.setState({ tilesetId })}
      />
      <TilePalette key={tileset.id} tileset={tileset} stamp={stamp} onChoose={takeStamp} />
      <StampNote />
    </div>
  );
}

export const tilesetPanel: PanelEntry = { id: 'tilesets', title: 'Tilesets', slot: 'right-bottom', Content: Tilesets };
