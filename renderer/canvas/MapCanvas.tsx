import './map.css';
import { useLayoutEffect, useRef, useState } from 'react';
import { useEditor, useEditorState } from '../kernel/context.ts';
import { currentCamera } from './camera.ts';
import { listenToMap } from './map-input.ts';
import { Planes } from './Planes.tsx';

export function MapCanvas() {
  const editor = useEditor();
  const element = useRef<HTMLDivElement>(null);
  // Nothing is painted until the map's size is known, because it would have to be painted again.
  const [isMeasured, setMeasured] = useState(false);
  const cursor = useEditorState(({ tools }) => tools.getState().cursor);

  useLayoutEffect(() => {
    const map = element.current;
    if (!map) return undefined;
    const observer = new ResizeObserver(() => {
      if (!map.clientWidth || !map.clientHeight) return;
      editor.view.setState({ viewport: { width: map.clientWidth, height: map.clientHeight } });
      setMeasured(true);
    });
    observer.observe(map);
    const stopListening = listenToMap(map, editor);
    // Tests and benchmarks read this attribute to convert map points to screen points.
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

  return (
    <div
      ref={element}
      className="map"
      data-panel="map"
      role="application"
      aria-label="Map"
      tabIndex={-1}
      style={{ cursor }}
    >
      {isMeasured && <Planes overlays={editor.contributions.overlays} />}
    </div>
  );
}
