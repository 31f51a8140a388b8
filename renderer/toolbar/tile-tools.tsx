import { Brush, Circle, Eraser, Mountain, PaintBucket, PaintRoller, Square, SquareDashed } from 'lucide-react';
import { setTileOptions } from '../commands/tiles.ts';
import { currentProject } from '../document/current.ts';
import { currentTerrain, listTerrains, sameTerrain } from '../document/terrains.ts';
import { LARGEST_SIZE } from '../document/tile-options.ts';
import { useEditor, useEditorState } from '../editor/context.ts';
import { brushTool } from '../tools/brush.ts';
import { eraserTool } from '../tools/eraser.ts';
import { floodFillTool } from '../tools/flood-fill.ts';
import { selectTilesTool } from '../tools/select-tiles.ts';
import { shapeFillTool } from '../tools/shape-fill.ts';
import { targetLayer } from '../tools/target-layer.ts';
import { terrainBrushTool } from '../tools/terrain-brush.ts';
import { IconButton } from '../ui/Button.tsx';
import { CommandButton, CommandButtons } from '../ui/CommandButton.tsx';
import { NumberField } from '../ui/fields.tsx';
import { Readout } from '../ui/layout.tsx';
import { SelectField } from '../ui/SelectField.tsx';
import type { ToolEntry } from './tool-entry.ts';

const TURNS = ['tiles.flipX', 'tiles.flipY', 'tiles.turnLeft', 'tiles.turnRight'];

function TargetLayer() {
  const name = useEditorState((editor) => targetLayer(editor, 'tiles')?.layer.name);
  return <Readout label="Layer">{name ?? 'A new one'}</Readout>;
}

function StampOptions() {
  const stamp = useEditorState(({ view }) => view.getState().stamp);
  return (
    <>
      <CommandButtons ids={[...TURNS, 'tiles.random']} />
      <TargetLayer />
      <Readout label="Stamp">{stamp ? `${stamp.columns} × ${stamp.rows}` : 'None chosen'}</Readout>
    </>
  );
}

function ShapeOptions() {
  const editor = useEditor();
  const shape = useEditorState(({ view }) => view.getState().tileOptions.shape);
  const choosing = (each: typeof shape) => ({
    pressed: shape === each,
    onClick: () => setTileOptions(editor, { shape: each }),
  });
  return (
    <>
      <div className="button-row">
        <IconButton icon={Square} label="Fill a rectangle" {...choosing('rectangle')} />
        <IconButton icon={Circle} label="Fill an ellipse" {...choosing('ellipse')} />
      </div>
      <StampOptions />
    </>
  );
}

function SizeOption() {
  const editor = useEditor();
  const size = useEditorState(({ view }) => view.getState().tileOptions.size);
  return (
    <NumberField
      label="Size"
      value={size}
      min={1}
      max={LARGEST_SIZE}
      whole
      onCommit={(next) => setTileOptions(editor, { size: next })}
    />
  );
}

function EraserOptions() {
  return (
    <>
      <SizeOption />
      <TargetLayer />
    </>
  );
}

function TerrainOptions() {
  const editor = useEditor();
  const [tilesets] = useEditorState(
    ({ view }) => [currentProject(editor).tilesets, view.getState().terrain, view.getState().tilesetId] as const,
  );
  const terrains = listTerrains(tilesets);
  const current = currentTerrain(editor);
  const severalSets = terrains.some(({ set }) => set !== terrains[0].set);
  return (
    <>
      {current && (
        <SelectField
          label="Terrain"
          hideLabel
          value={terrains.findIndex(({ choice }) => sameTerrain(choice, current.choice))}
          options={terrains.map(({ name, color, set }, value) => ({
            value,
            color,
            label: severalSets ? `${name} (${set.name})` : name,
          }))}
          onCommit={(index) => editor.view.setState({ terrain: terrains[index].choice })}
        />
      )}
      {current && current.set.kind !== 'edge' && <SizeOption />}
      <CommandButton id="tileset.terrains" labelled tone={current ? 'quiet' : 'primary'} />
      <TargetLayer />
    </>
  );
}

function SelectionOptions() {
  return (
    <>
      <CommandButtons ids={['edit.cut', 'edit.copy', 'edit.paste', 'edit.delete']} />
      <CommandButtons ids={TURNS} />
      <TargetLayer />
    </>
  );
}

const stamping = { usesStamp: true, Options: StampOptions };

export const tileTools: ToolEntry[] = [
  { id: 'brush', label: 'Brush', icon: Brush, key: 'B', start: brushTool, ...stamping },
  { id: 'terrain', label: 'Terrain brush', icon: Mountain, key: 'T', start: terrainBrushTool, Options: TerrainOptions },
  { id: 'fill', label: 'Flood fill', icon: PaintBucket, key: 'F', start: floodFillTool, ...stamping },
  {
    id: 'shapeFill',
    label: 'Shape fill',
    icon: PaintRoller,
    key: 'U',
    start: shapeFillTool,
    ...stamping,
    Options: ShapeOptions,
  },
  { id: 'eraser', label: 'Eraser', icon: Eraser, key: 'E', start: eraserTool, Options: EraserOptions },
  {
    id: 'selectTiles',
    label: 'Select tiles',
    icon: SquareDashed,
    key: 'R',
    start: selectTilesTool,
    Options: SelectionOptions,
  },
];
