import { Fragment } from 'react';
import { Panel } from 'react-resizable-panels';
import { MapCanvas } from '../canvas/MapCanvas.tsx';
import { useEditorState } from '../editor/context.ts';
import { OVERLAYS } from '../registry/overlays.ts';
import { PANELS } from '../registry/panels.ts';
import { MAP_WIDGETS } from '../registry/widgets.ts';
import { OptionsBar, ToolBar } from '../toolbar/ToolBar.tsx';
import { PanelSlot } from './PanelSlot.tsx';
import { SIDE_SLOTS } from './panel.ts';
import { Divider, Split } from './Split.tsx';

function SideBar({ side, width }: { side: keyof typeof SIDE_SLOTS; width: number }) {
  return (
    <Panel
      id={side}
      defaultSize={width}
      minSize={200}
      maxSize="40%"
      collapsible
      groupResizeBehavior="preserve-pixel-size"
    >
      <Split name={side} orientation="vertical">
        {Object.entries(SIDE_SLOTS[side]).map(([slot, share], index) => (
          <Fragment key={slot}>
            {index > 0 && <Divider />}
            <Panel id={slot} defaultSize={share} minSize={36}>
              <PanelSlot slot={slot} />
            </Panel>
          </Fragment>
        ))}
      </Split>
    </Panel>
  );
}

function MapArea() {
  const dockOpen = useEditorState(({ view }) => view.getState().tabs.dock !== undefined);
  const isTall = useEditorState(({ view }) => PANELS.find(({ id }) => id === view.getState().tabs.dock)?.isTall);
  return (
    <div className="map-area">
      <OptionsBar />
      <ToolBar />
      <Split name="dock" orientation="vertical">
        <Panel id="canvas" minSize={120}>
          <div className="map-frame">
            <MapCanvas overlays={OVERLAYS} />
            {Object.entries(MAP_WIDGETS).map(([id, Widget]) => (
              <Widget key={id} />
            ))}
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
        <SideBar side="left" width={240} />
        <Divider />
        <Panel id="middle" minSize={320}>
          <MapArea />
        </Panel>
        <Divider />
        <SideBar side="right" width={288} />
      </Split>
    </main>
  );
}
