import { Brush, Circle, Eraser, MapPinPlus, PaintBucket, Pentagon, Square } from 'lucide-react';
import { useEffect } from 'react';
import { currentProject } from '../document/current.ts';
import type { ObjectOptions } from '../document/object-view.ts';
import { setObjectOptions } from '../document/selection.ts';
import { LARGEST_SIZE } from '../document/tile-options.ts';
import { useEditor, useEditorState } from '../editor/context.ts';
import { OVERPASS_ICON, ROLE_ICONS, SHAPE_ICONS } from '../panels/objects/icons.ts';
import { tilesetPanel } from '../panels/tileset/TilesetPanel.tsx';
import { setFields } from '../settings/set-fields.ts';
import { showPanel } from '../shell/panel.ts';
import { areaTool, SHAPE_METHODS } from '../tools/objects/area.ts';
import { currentPlaceable, linkTool, objectTool, PLACEABLES } from '../tools/objects/placeables.ts';
import { propTool } from '../tools/objects/prop.ts';
import { currentAreaType } from '../tools/objects/roles.ts';
import { areaOptions } from '../ui/area-options.ts';
import { IconButton } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { NumberField } from '../ui/fields.tsx';
import { SelectField } from '../ui/SelectField.tsx';
import { SnapOption } from './shape-tools.tsx';
import type { ToolEntry } from './tool-entry.ts';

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
  const { areaMethod, areaBrushSize, overpass } = useEditorState(({ view }) => view.getState().objectOptions);
  const [areaTypes, { id: areaId, cost }] = useEditorState(
    () => [currentProject(editor).areaTypes, currentAreaType(editor)] as const,
  );
  function set(options: Partial<ObjectOptions>): void {
    setObjectOptions(editor, options);
    editor.tools.cancel();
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
          max={LARGEST_SIZE}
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

/** The chosen one is spelt out, since nine icons are too many to know by sight. */
function PlacingOptions() {
  const chosen = useEditorState(currentPlaceable);
  return (
    <>
      <div className="button-row">
        {PLACEABLES.map(({ id }) => (
          <CommandButton key={id} id={`place.${id}`} labelled={id === chosen.id} />
        ))}
      </div>
      <SnapOption hideLabel />
    </>
  );
}

export const objectTools: ToolEntry[] = [
  { id: 'area', label: 'Area', icon: ROLE_ICONS.area, key: 'A', start: areaTool, Options: AreaOptions },
  { id: 'link', label: 'Link', icon: ROLE_ICONS.link, key: 'L', start: linkTool, Options: SnapOption },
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
].map((tool) => ({ ...tool, keepsSelection: true }));
