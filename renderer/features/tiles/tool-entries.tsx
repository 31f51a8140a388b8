import { Brush, Circle, Eraser, Mountain, PaintBucket, PaintRoller, Square } from 'lucide-react';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { CommandButton, CommandButtons } from '../../kernel/controls/CommandButton.tsx';
import { targetLayer } from '../../kernel/tools/target-layer.ts';
import { type ToolEntry, toolSection } from '../../kernel/tools/tool-entry.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { IconButton } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { Readout } from '../../ui/layout.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { heldPieces } from './held-pieces.ts';
import { currentTerrain, listTerrains, sameTerrain } from './terrains.ts';
import { brushTool } from './tools/brush.ts';
import { eraserTool } from './tools/eraser.ts';
import { floodFillTool } from './tools/flood-fill.ts';
import { loneTileLayer } from './tools/pieces.ts';
import { shapeFillTool } from './tools/shape-fill.ts';
import { terrainBrushTool } from './tools/terrain-brush.ts';
import { MAX_BRUSH_SIZE, setTileOptions, tileView } from './view.ts';

const TURNS = ['tiles.flipX', 'tiles.flipY', 'tiles.turnLeft', 'tiles.turnRight'];

function TargetLayer() {
  const name = useEditorState((editor) => targetLayer(editor, 'tiles')?.layer.name);
  return <Readout label="Layer">{name ?? 'A new one'}</Readout>;
}

function StampOptions() {
  const stamp = useEditorState((editor) => tileView(editor).getState().stamp);
  const name = useEditorState((editor) => heldPieces(editor)?.name);
  const hasLayers = useEditorState((editor) =>
    heldPieces(editor)?.variations.some(({ piece }) => !loneTileLayer(piece)),
  );
  return (
    <>
      <CommandButtons ids={[...TURNS, 'tiles.random']} />
      {hasLayers ? <Readout label="Layers">Its own</Readout> : <TargetLayer />}
      <Readout label="Stamp">{stamp ? `${stamp.columns} × ${stamp.rows}` : (name ?? 'None chosen')}</Readout>
    </>
  );
}

function ShapeOptions() {
  const editor = useEditor();
  const shape = useEditorState((editor) => tileView(editor).getState().tileOptions.shape);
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
  const size = useEditorState((editor) => tileView(editor).getState().tileOptions.size);
  return (
    <NumberField
      label="Size"
      value={size}
      min={1}
      max={MAX_BRUSH_SIZE}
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
    (editor) =>
      [currentProject(editor).tilesets, tileView(editor).getState().terrain, editor.view.getState().tilesetId] as const,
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
          onCommit={(index) => tileView(editor).setState({ terrain: terrains[index].choice })}
        />
      )}
      {current && current.set.kind !== 'edge' && <SizeOption />}
      <CommandButton id="tileset.terrains" labelled tone={current ? 'quiet' : 'primary'} />
      <TargetLayer />
    </>
  );
}

const resize: ToolEntry['resize'] = (editor, change) =>
  setTileOptions(editor, { size: change(tileView(editor).getState().tileOptions.size) });

const stamping = { usesStamp: true, Options: StampOptions };

export const tileTools = toolSection(10, [
  { id: 'brush', label: 'Brush', icon: Brush, key: 'B', start: brushTool, ...stamping },
  {
    id: 'terrain',
    label: 'Terrain brush',
    icon: Mountain,
    key: 'T',
    start: terrainBrushTool,
    resize,
    Options: TerrainOptions,
  },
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
  { id: 'eraser', label: 'Eraser', icon: Eraser, key: 'E', start: eraserTool, resize, Options: EraserOptions },
]);
