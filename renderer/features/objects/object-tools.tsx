import { Boxes, Brush, Circle, Eraser, MapPinPlus, PaintBucket, Pentagon, Square } from 'lucide-react';
import { useEffect } from 'react';
import { commandById, runCommand } from '../../kernel/commands/command.ts';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import { areaOptions } from '../../kernel/controls/area-options.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';
import { showPanel } from '../../kernel/panel.ts';
import { toolSection } from '../../kernel/tools/tool-entry.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { SelectField } from '../../ui/SelectField.tsx';
import { setFields } from '../settings/index.ts';
import { MAX_BRUSH_SIZE, tilesetPanel } from '../tiles/index.ts';
import { areaTool, SHAPE_METHODS } from './areas/area.ts';
import { kindIcon, OVERPASS_ICON, SHAPE_ICONS } from './icons.ts';
import { SnapOption } from './shape-tools.tsx';
import { currentPlaceable, linkTool, objectTool, PLACEABLES } from './tools/placeables.ts';
import { propTool } from './tools/prop.ts';
import { currentAreaType } from './tools/roles.ts';
import { typeInHand } from './tools/typed-object.ts';
import { type ObjectOptions, objectView, setObjectOptions } from './view.ts';

const AREA_METHODS = [
  { method: 'brush', label: 'Paint areas', icon: Brush },
  { method: 'fill', label: 'Fill a patch of like tiles', icon: PaintBucket },
  { method: 'eraser', label: 'Erase painted areas', icon: Eraser },
  { method: 'rectangle', label: 'Rectangle area', icon: Square },
  { method: 'polygon', label: 'Polygon area', icon: Pentagon },
  { method: 'circle', label: 'Circle area', icon: Circle },
] as const;

function AreaOptions() {
  const editor = useEditor();
  const { areaMethod, areaBrushSize, overpass } = useEditorState(
    (editor) => objectView(editor).getState().objectOptions,
  );
  const [areaTypes, { id: areaId, cost }] = useEditorState(
    () => [currentProject(editor).areaTypes, currentAreaType(editor)] as const,
  );
  function set(options: Partial<ObjectOptions>): void {
    setObjectOptions(editor, options);
    editor.tools.finish();
  }
  return (
    <>
      <div className="button-row">
        {AREA_METHODS.map(({ method, ...look }) => (
          <IconButton
            key={method}
            {...look}
            pressed={method === areaMethod}
            onClick={() => set({ areaMethod: method })}
          />
        ))}
      </div>
      <SelectField
        label="Area to lay"
        hideLabel
        disabled={areaMethod === 'eraser'}
        value={areaId}
        options={areaOptions(areaTypes)}
        onCommit={(id) => set({ areaId: id })}
      />
      {areaMethod !== 'eraser' && (
        <NumberField
          label="Cost"
          above={0}
          step={0.5}
          value={cost}
          onCommit={(next) => setFields(editor, 'Change cost', 'areaTypes', areaId, { cost: next })}
        />
      )}
      {(areaMethod === 'brush' || areaMethod === 'eraser') && (
        <NumberField
          label="Size"
          value={areaBrushSize}
          min={1}
          max={MAX_BRUSH_SIZE}
          whole
          onCommit={(size) => set({ areaBrushSize: size })}
        />
      )}
      {areaMethod in SHAPE_METHODS && (
        <>
          <IconButton
            icon={OVERPASS_ICON}
            label="Draw overpasses"
            pressed={overpass}
            onClick={() => set({ overpass: !overpass })}
          />
          <SnapOption hideLabel />
        </>
      )}
    </>
  );
}

function PropOptions() {
  const editor = useEditor();
  // Props are chosen in the palette, which the object list may be covering.
  useEffect(() => showPanel(editor, tilesetPanel), [editor]);
  return (
    <>
      <CommandButton id="place.image" labelled />
      <SnapOption />
    </>
  );
}

/** The selected kind also shows its name, because nine icons are too many to remember. */
function PlacingOptions() {
  const editor = useEditor();
  const [chosen, type] = useEditorState(() => [currentPlaceable(editor), typeInHand(editor)] as const);
  return (
    <>
      <div className="button-row">
        {PLACEABLES.map(({ id }) => (
          <CommandButton key={id} id={`place.${id}`} labelled={!type && id === chosen.id} />
        ))}
        {type ? (
          <Button
            icon={Boxes}
            tone="quiet"
            aria-pressed
            onClick={() => runCommand(editor, commandById(editor, 'types.search'))}
          >
            {type.name}
          </Button>
        ) : (
          <CommandButton id="types.search" />
        )}
      </div>
      <SnapOption hideLabel />
    </>
  );
}

export const objectTools = toolSection(30, [
  {
    id: 'area',
    label: 'Area',
    icon: kindIcon('area'),
    key: 'A',
    start: areaTool,
    resize: (editor, change) =>
      setObjectOptions(editor, { areaBrushSize: change(objectView(editor).getState().objectOptions.areaBrushSize) }),
    Options: AreaOptions,
  },
  { id: 'link', label: 'Link', icon: kindIcon('link'), key: 'L', start: linkTool, Options: SnapOption },
  {
    id: 'prop',
    label: 'Prop',
    icon: SHAPE_ICONS.prop,
    key: 'Shift+T',
    start: propTool,
    usesStamp: true,
    Options: PropOptions,
  },
  {
    id: 'object',
    label: 'Object',
    icon: MapPinPlus,
    key: 'I',
    start: objectTool,
    Options: PlacingOptions,
  },
]).map((tool) => ({ ...tool, keepsSelection: true }));
