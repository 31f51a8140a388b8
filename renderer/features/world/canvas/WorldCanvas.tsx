import { Maximize, Minus, Plus } from 'lucide-react';
import { type MouseEvent, type PointerEvent, type Ref, useImperativeHandle, useRef, useState } from 'react';
import { Group, Layer, Rect, Stage } from 'react-konva';
import { type Box, distanceToBox } from '../../../../core/geometry/box.ts';
import { distance, type Point } from '../../../../core/geometry/point.ts';
import type { Journey } from '../../../../core/runtime/types.ts';
import { mapView } from '../../../kernel/overlays/frame.ts';
import { readCanvasTheme } from '../../../kernel/overlays/theme.ts';
import { IconButton } from '../../../ui/Button.tsx';
import type { JourneyEnd } from '../queries/journey.ts';
import type { World } from '../use-world.ts';
import { Arrows } from './Arrows.tsx';
import { Edges } from './Edges.tsx';
import { JourneyLine } from './JourneyLine.tsx';
import { Labels, Name } from './Labels.tsx';
import { Marks } from './Marks.tsx';
import { ScenePictures } from './ScenePictures.tsx';
import { rectOf, THIN_LINE } from './shapes.ts';
import { useWorldCamera } from './use-camera.ts';

/** A press that moves further than this, in CSS pixels, is a drag and not a click. */
const CLICK_SLACK = 4;

export interface WorldCanvasHandle {
  fit(box: Box): void;
}

interface WorldCanvasProps {
  ref: Ref<WorldCanvasHandle>;
  world: World;
  chosenId: number;
  /** Null while no journey is being previewed. */
  ends: readonly JourneyEnd[] | null;
  journey: Journey | null;
  onPick(place: JourneyEnd): void;
  onOpen(sceneId: number): void;
}

export function WorldCanvas({ ref, world, chosenId, ends, journey, onPick, onOpen }: WorldCanvasProps) {
  const { layout, connections, openEdges, deadEnds } = world;
  const element = useRef<HTMLDivElement>(null);
  const press = useRef<{ at: Point; isDrag: boolean } | null>(null);
  const [theme] = useState(readCanvasTheme);
  const [hoveredId, setHoveredId] = useState<number>();
  const [isPainting, setPainting] = useState(true);
  const { camera, viewport, pointAt, panBy, zoomIn, zoomOut, fit, onKeyDown } = useWorldCamera(element, layout.box);
  useImperativeHandle(ref, () => ({ fit }));
  const { zoom } = camera;
  const { box: view, origin } = mapView(camera, viewport, 1);

  /** Of scenes that overlap, the one that is drawn on top. */
  function placeAt(event: MouseEvent): JourneyEnd | undefined {
    const point = pointAt(event);
    const node = [...layout.nodes.values()].findLast(({ box }) => distanceToBox(point, box) === 0);
    return node && { sceneId: node.scene.id, x: point.x - node.origin.x, y: point.y - node.origin.y };
  }

  function onPointerDown({ currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent): void {
    currentTarget.setPointerCapture(pointerId);
    press.current = { at: { x, y }, isDrag: false };
  }

  function onPointerMove(event: PointerEvent): void {
    const [last, at] = [press.current, { x: event.clientX, y: event.clientY }];
    if (!last) setHoveredId(placeAt(event)?.sceneId);
    else if (last.isDrag || distance(last.at, at) > CLICK_SLACK) {
      press.current = { at, isDrag: true };
      panBy({ x: at.x - last.at.x, y: at.y - last.at.y });
    }
  }

  function onPointerUp(event: PointerEvent): void {
    const place = press.current?.isDrag === false && event.button === 0 && placeAt(event);
    press.current = null;
    if (place) onPick(place);
  }

  const highlighted = [...new Set([chosenId, hoveredId])].flatMap((id) => layout.nodes.get(id ?? -1) ?? []);
  return (
    <div className="world-frame">
      <div
        ref={element}
        className="world-canvas"
        role="application"
        aria-label="World"
        aria-busy={isPainting}
        tabIndex={-1}
        data-autofocus
        // Tests and benchmarks read this to convert the layout's points to screen points.
        data-camera={`${camera.x} ${camera.y} ${zoom}`}
        data-picking={ends !== null}
        {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
        onPointerCancel={() => Object.assign(press, { current: null })}
        onPointerLeave={() => setHoveredId(undefined)}
        onDoubleClick={(event) => {
          const place = !ends && placeAt(event);
          if (place) onOpen(place.sceneId);
        }}
      >
        {viewport.width > 0 && (
          <Stage {...viewport} {...origin} scaleX={zoom} scaleY={zoom} listening={false}>
            <Layer listening={false}>
              <ScenePictures {...{ layout, theme, view, zoom }} onBusy={setPainting} />
            </Layer>
            <Layer listening={false}>
              <Edges {...{ layout, openEdges, theme }} />
              <Marks {...{ layout, deadEnds, theme }} />
              <Group visible={!journey?.legs.length}>
                <Arrows {...{ layout, connections, theme, zoom }} />
              </Group>
              <Labels {...{ layout, view, zoom, theme }} />
            </Layer>
            <Layer listening={false}>
              {highlighted.map(({ scene: { id, name }, box }) => (
                <Group key={id}>
                  <Rect
                    {...rectOf(box)}
                    {...THIN_LINE}
                    stroke={theme.selection}
                    strokeWidth={id === chosenId ? 3 : 1.5}
                  />
                  {!ends && <Arrows {...{ layout, connections, theme, zoom }} boldFor={id} />}
                  <Name text={name} at={{ x: box.left, y: box.top }} fill={theme.selection} {...{ zoom, theme }} />
                </Group>
              ))}
              {ends && <JourneyLine {...{ layout, ends, journey, zoom, theme }} />}
            </Layer>
          </Stage>
        )}
      </div>
      <div className="world-zoom">
        <IconButton icon={Minus} label="Zoom the world out" side="top" onClick={zoomOut} />
        <IconButton icon={Plus} label="Zoom the world in" side="top" onClick={zoomIn} />
        <IconButton icon={Maximize} label="Show the whole world" side="top" onClick={() => fit()} />
      </div>
    </div>
  );
}
