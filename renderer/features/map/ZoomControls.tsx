import { currentCamera } from '../../canvas/camera.ts';
import { useEditorState } from '../../kernel/context.ts';
import { CommandButton } from '../../kernel/controls/CommandButton.tsx';

function ZoomLevel() {
  const percent = useEditorState((editor) => currentCamera(editor).zoom * 100);
  return <span className="zoom-level">{percent.toFixed(percent < 10 ? 1 : 0)}%</span>;
}

export function ZoomControls() {
  return (
    <div className="map-widget zoom-controls">
      <CommandButton id="view.zoomOut" side="top" />
      <ZoomLevel />
      <CommandButton id="view.zoomIn" side="top" />
      <CommandButton id="view.fit" side="top" />
    </div>
  );
}
