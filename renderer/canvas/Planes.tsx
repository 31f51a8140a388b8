import type Konva from 'konva';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Layer, Stage } from 'react-konva';
import { useEditor, useEditorState } from '../kernel/context.ts';
import { type Overlay, PLANES, type Plane } from '../kernel/overlays/overlay.ts';
import { type CanvasTheme, readCanvasTheme } from '../kernel/overlays/theme.ts';
import { paintPlane } from './plane-painter.ts';

/** One canvas and its overlays. It redraws itself from the stores, with no React render. */
function PlaneLayer({ plane, overlays, theme }: { plane: Plane; overlays: readonly Overlay[]; theme: CanvasTheme }) {
  const editor = useEditor();
  const layer = useRef<Konva.Layer>(null);
  useLayoutEffect(() => {
    const ownOverlays = overlays.filter((overlay) => overlay.plane === plane);
    return layer.current ? paintPlane(layer.current, editor, ownOverlays, theme) : undefined;
  }, [editor, plane, overlays, theme]);
  return <Layer ref={layer} listening={false} clearBeforeDraw={false} />;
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
    for (const canvas of stage?.getLayers().map((layer) => layer.getCanvas()) ?? [])
      if (canvas.getPixelRatio() !== devicePixelRatio) canvas.setPixelRatio(devicePixelRatio);
    stage?.batchDraw();
    const options = { once: true, signal: listening.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', follow, options);
  };
  follow();
  return () => listening.abort();
}

export function Planes({ overlays }: { overlays: readonly Overlay[] }) {
  const stage = useRef<Konva.Stage>(null);
  const theme = useCanvasTheme();
  const { width, height } = useEditorState(({ view }) => view.getState().viewport);
  useEffect(() => followDensity(stage.current), []);
  return (
    <Stage ref={stage} width={width} height={height} listening={false}>
      {PLANES.map((plane) => (
        <PlaneLayer key={plane} plane={plane} overlays={overlays} theme={theme} />
      ))}
    </Stage>
  );
}
