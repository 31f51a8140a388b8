import { Circle, MousePointer2, Pentagon, Scan, Square, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { growBox } from '../../../../core/geometry/box.ts';
import type { SceneObject } from '../../../../core/scene/objects.ts';
import { objectOutline } from '../../../../core/scene/placement.ts';
import { type Tileset, tilePicture } from '../../../../core/scene/tilesets.ts';
import { drawPixels, tilePixels } from '../../../canvas/art/tile-looks.ts';
import { drawDot, drawOutline } from '../../../canvas/drawing.ts';
import { PreviewCanvas, zoomToFit } from '../../../canvas/PreviewCanvas.tsx';
import { useEditor } from '../../../kernel/context.ts';
import type { DrawContext } from '../../../kernel/overlays/frame.ts';
import type { ToolPointer } from '../../../kernel/tools/tool.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { NumberField } from '../../../ui/fields.tsx';
import { editTiles } from '../tilesets/edit-tileset.ts';
import {
  addTileShape,
  removeChosenTileShape,
  replaceTileShape,
  type ShapeModel,
  type TileShapeMode,
  tileShapesTool,
} from '../tilesets/tile-shapes.ts';
import { opaqueBox, readTile } from './read-tile.ts';

/** In CSS pixels: the size of the picture, and the border for shapes that extend past it. */
const [PICTURE_SIDE, BORDER] = [192, 16];
const MODES = [
  ['select', 'Move a shape', MousePointer2],
  ['rectangle', 'Draw a rectangle', Square],
  ['ellipse', 'Draw an ellipse', Circle],
  ['polygon', 'Draw a polygon', Pentagon],
] as const;

function ShapeFields({ object, onChange }: { object: SceneObject; onChange(next: SceneObject): void }) {
  const { shape } = object;
  return (
    <div className="shape-fields">
      <NumberField label="X" value={object.x} onCommit={(x) => onChange({ ...object, x })} />
      <NumberField label="Y" value={object.y} onCommit={(y) => onChange({ ...object, y })} />
      {'width' in shape && (
        <>
          <NumberField
            label="W"
            value={shape.width}
            above={0}
            onCommit={(width) => onChange({ ...object, shape: { ...shape, width } })}
          />
          <NumberField
            label="H"
            value={shape.height}
            above={0}
            onCommit={(height) => onChange({ ...object, shape: { ...shape, height } })}
          />
        </>
      )}
    </div>
  );
}

/** One tile, enlarged, with its collision shapes to draw on it. */
export function CollisionEditor({ tileset, tileId }: { tileset: Tileset; tileId: number }) {
  const editor = useEditor();
  const shapes = tileset.tiles[tileId]?.shapes ?? [];
  const [wanted, setWanted] = useState<{ tileId: number; id: number | null }>();
  const chosen = wanted?.tileId === tileId ? shapes.find(({ id }) => id === wanted.id) : shapes.at(-1);
  const choose = (id: number | null) => setWanted({ tileId, id });
  const model: ShapeModel = {
    shapes,
    chosenId: chosen?.id ?? null,
    choose,
    commit(label, next, chosenId) {
      editTiles(editor, label, tileset.id, [tileId], { shapes: next });
      choose(chosenId);
    },
  };
  const latest = useRef(model);
  latest.current = model;
  const start = (mode: TileShapeMode) => ({ mode, state: tileShapesTool(() => latest.current, mode) });
  const [{ mode, state }, setTool] = useState(() => start('rectangle'));
  const [pointer, setPointer] = useState<ToolPointer | null>(null);

  const { width, height } = tilePicture(tileset, tileId).rect;
  const zoom = zoomToFit(width, height, PICTURE_SIDE);
  const box = growBox({ left: 0, top: 0, right: width, bottom: height }, BORDER / zoom);

  const feed = (kind: 'down' | 'move' | 'up') => (event: PointerEvent<HTMLCanvasElement>) => {
    if (kind === 'down') event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const at = { x: box.left + (event.clientX - left) / zoom, y: box.top + (event.clientY - top) / zoom };
    const next: ToolPointer = {
      at,
      pixel: 1 / zoom,
      button: event.button === 2 ? 'right' : 'left',
      shift: event.shiftKey,
      ctrl: event.ctrlKey || event.metaKey,
      alt: event.altKey,
    };
    setPointer(next);
    setTool({ mode, state: state[kind]?.(next) ?? state });
  };

  function onKeyDown({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (step && shapes.length)
      choose(shapes.at((shapes.findIndex(({ id }) => id === model.chosenId) + step) % shapes.length)?.id ?? null);
    else setTool(key === 'Escape' ? start(mode) : { mode, state: state.keys?.[key]?.() ?? state });
  }

  function fit(): void {
    const { left, top, right, bottom } = opaqueBox(readTile(editor.images, tileset, tileId));
    addTileShape(model, {
      x: left,
      y: top,
      rotation: 0,
      shape: { kind: 'rectangle', width: right - left, height: bottom - top },
    });
  }

  function paint(drawing: DrawContext): void {
    const { context, theme, pixel } = drawing;
    drawPixels(context, tilePixels(editor.images, tileset, tileId), 0, 0, width, height);
    Object.assign(context, { strokeStyle: theme.edge, lineWidth: pixel });
    context.strokeRect(-pixel / 2, -pixel / 2, width + pixel, height + pixel);
    for (const object of shapes) {
      const color = object.role.kind === 'collider' ? theme.collider : theme.object;
      drawOutline(drawing, objectOutline({ object, offset: { x: 0, y: 0 } }), { color, fill: 0.3 });
    }
    for (const mark of state.preview?.(pointer) ?? []) {
      if (mark.kind === 'outline') drawOutline(drawing, mark.outline, { color: theme[mark.tone], fill: 0.15 });
      if (mark.kind === 'dot') drawDot(drawing, mark.at, mark.tone === 'accent' ? 4 : 2.5, theme[mark.tone]);
    }
  }

  return (
    <>
      <div className="button-row">
        {MODES.map(([each, label, icon]) => (
          <IconButton
            key={each}
            icon={icon}
            label={label}
            pressed={each === mode}
            onClick={() => setTool(start(each))}
          />
        ))}
        <span className="gap" />
        <IconButton icon={Scan} label="Add a box round the picture" onClick={fit} />
        <IconButton
          icon={Trash2}
          label="Delete the shape"
          keys="Delete"
          disabled={!chosen}
          onClick={() => removeChosenTileShape(model)}
        />
      </div>
      <div className="collision-desk chequered">
        <PreviewCanvas
          box={box}
          zoom={zoom}
          paint={paint}
          role="application"
          aria-label="Collision shapes"
          tabIndex={0}
          // This keeps Esc from closing the dialog.
          data-draft={state.busy ? '' : undefined}
          data-box={`${box.left} ${box.top} ${zoom}`}
          style={{ cursor: mode === 'select' ? 'default' : 'crosshair' }}
          onPointerDown={feed('down')}
          onPointerMove={feed('move')}
          onPointerUp={feed('up')}
          onPointerLeave={() => setPointer(null)}
          onBlur={() => {
            state.finish?.(editor);
            setTool(start(mode));
          }}
          onKeyDown={onKeyDown}
          onContextMenu={(event) => event.preventDefault()}
        />
      </div>
      <p className="note">{state.hint}</p>
      {chosen && <ShapeFields object={chosen} onChange={(next) => replaceTileShape(model, next)} />}
    </>
  );
}
