import './map.css';
import type Konva from 'konva';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { Layer, Shape, Stage } from 'react-konva';
import { currentCamera } from '../document/current.ts';
import { useEditor, useEditorState } from '../editor/context.ts';
import { aimAtMap } from './frame.ts';
import { listenToMap } from './map-input.ts';
import { isShown, type Overlay, PLANES } from './overlay.ts';
import { type CanvasTheme, readCanvasTheme } from './theme.ts';

/** One Konva node for the whole overlay. It redraws itself from the stores, with no React render. */
function OverlayShape({ overlay, theme }: { overlay: Overlay; theme: CanvasTheme }) {
  const editor = useEditor();
  const shape = useRef<Konva.Shape>(null);

  const sceneFunc = useMemo(() => {
    const paint = overlay.painter(editor);
    // Konva ignores a request made while it draws.
    const again = () => queueMicrotask(() => shape.current?.getLayer()?.batchDraw());
    return (konva: Konva.Context) => {
      const view = editor.view.getState();
      if (!isShown(overlay, view)) return;
      const context = konva._context;
      context.save();
      paint({ ...aimAtMap(context, currentCamera(editor), view.viewport, konva.canvas.getPixelRatio()), theme, again });
      context.restore();
    };
  }, [editor, overlay, theme]);

  useEffect(() => {
    let drawn: readonly unknown[] = [];
    return editor.subscribe(() => {
      const shown = isShown(overlay, editor.view.getState());
      const inputs = shown ? [...Object.values(currentCamera(editor)), ...overlay.inputs(editor)] : [];
      if (inputs.length !== drawn.length || inputs.some((input, index) => input !== drawn[index])) {
        shape.current?.getLayer()?.batchDraw();
      }
      drawn = inputs;
    });
  }, [editor, overlay]);

  return <Shape ref={shape} sceneFunc={sceneFunc} />;
}

/** The colours of the map follow the page's `data-theme`. */
function useCanvasTheme(): CanvasTheme {
  const [theme, setTheme] = useState(readCanvasTheme);
  useEffect(() => {
    const observer = new MutationObserver(() => setTheme(readCanvasTheme()));
    observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    return () => observer.disconnect();
  }, []);
  return theme;
}

/** Keeps the stage's canvases at the screen's density as the window moves between screens. */
function followDensity(stage: Konva.Stage | null): () => void {
  const listening = new AbortController();
  const follow = () => {
    for (const layer of stage?.getLayers() ?? []) layer.getCanvas().setPixelRatio(devicePixelRatio);
    stage?.batchDraw();
    const options = { once: true, signal: listening.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', follow, options);
  };
  follow();
  return () => listening.abort();
}

export function MapCanvas({ overlays }: { overlays: readonly Overlay[] }) {
  const editor = useEditor();
  const element = useRef<HTMLDivElement>(null);
  const stage = useRef<Konva.Stage>(null);
  const theme = useCanvasTheme();
  const viewport = useEditorState(({ view }) => view.getState().viewport);
  const cursor = useEditorState(({ tools }) => tools.getState().cursor);

  useLayoutEffect(() => {
    const map = element.current;
    if (!map) return undefined;
    const observer = new ResizeObserver(() => {
      if (map.clientWidth && map.clientHeight)
        editor.view.setState({ viewport: { width: map.clientWidth, height: map.clientHeight } });
    });
    observer.observe(map);
    const stopListening = listenToMap(map, editor);
    // Whatever drives the editor from outside finds map points by this.
    const publishCamera = () => {
      const { x, y, zoom } = currentCamera(editor);
      if (map.dataset.camera !== `${x} ${y} ${zoom}`) map.dataset.camera = `${x} ${y} ${zoom}`;
    };
    publishCamera();
    const stopPublishing = editor.subscribe(publishCamera);
    return () => {
      observer.disconnect();
      stopListening();
      stopPublishing();
    };
  }, [editor]);

  useEffect(() => followDensity(stage.current), []);

  return (
    <div ref={element} className="map" role="application" aria-label="Map" tabIndex={-1} style={{ cursor }}>
      <Stage ref={stage} width={viewport.width} height={viewport.height} listening={false}>
        {PLANES.map((plane) => (
          <Layer key={plane} listening={false}>
            {overlays
              .filter((overlay) => overlay.plane === plane)
              .map((overlay) => (
                <OverlayShape key={overlay.id} overlay={overlay} theme={theme} />
              ))}
          </Layer>
        ))}
      </Stage>
    </div>
  );
}
