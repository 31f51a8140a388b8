import { Panel } from 'react-resizable-panels';
import { MapCanvas } from '../canvas/MapCanvas.tsx';
import { useEditorState } from '../kernel/context.ts';
import { OptionsBar } from './OptionsBar.tsx';
import { isDockTall, PanelSlot } from './PanelSlot.tsx';
import { SideBar } from './SideBar.tsx';
import { Divider, Split } from './Split.tsx';
import { ToolBar } from './ToolBar.tsx';
import { Widgets } from './Widgets.tsx';

function MapArea() {
  const dockOpen = useEditorState(({ view }) => view.getState().tabs.dock !== undefined);
  const isTall = useEditorState(isDockTall);
  return (
    <div className="map-area">
      <OptionsBar />
      <ToolBar />
      <Split name="dock" orientation="vertical">
        <Panel id="canvas" minSize={120}>
          <div className="map-frame">
            <MapCanvas />
            <Widgets location="map" />
          </div>
        </Panel>
        {dockOpen && <Divider />}
        {dockOpen && (
          <Panel id="dock" defaultSize={220} minSize={isTall ? 300 : 100} groupResizeBehavior="preserve-pixel-size">
            <PanelSlot slot="dock" />
          </Panel>
        )}
      </Split>
      {!dockOpen && <PanelSlot slot="dock" />}
    </div>
  );
}

export function Workspace() {
  return (
    <main className="workspace">
      <h1 className="unseen">Polku</h1>
      <Split name="columns" orientation="horizontal">
        <SideBar side="left" />
        <Divider />
        <Panel id="middle" minSize={320}>
          <MapArea />
        </Panel>
        <Divider />
        <SideBar side="right" />
      </Split>
    </main>
  );
}
