import { Fragment, useEffect } from 'react';
import { Panel, usePanelRef } from 'react-resizable-panels';
import { MapCanvas } from '../canvas/MapCanvas.tsx';
import { useEditorState } from '../kernel/context.ts';
import type { Editor } from '../kernel/editor.ts';
import { SIDE_SLOTS } from '../kernel/panel.ts';
import { frontPanel, PanelSlot } from './PanelSlot.tsx';
import { Divider, Split } from './Split.tsx';
import { OptionsBar, ToolBar } from './ToolBar.tsx';
import { Widgets } from './Widgets.tsx';

/** A panel's heading and one row of fields, in CSS pixels. */
const IDLE_HEIGHT = 70;

const isDockTall = (editor: Editor) => frontPanel(editor, 'dock')?.isTall === true;

/** A graph in the dock has long forms. While it is open, an idle panel gives its space to the panel below. */
function SideSlot({ slot, height }: { slot: string; height?: string }) {
  const panelRef = usePanelRef();
  const givesWay = useEditorState((editor) => isDockTall(editor) && frontPanel(editor, slot)?.isIdle?.(editor));
  useEffect(() => {
    const before = givesWay && panelRef.current?.getSize();
    if (!before || before.inPixels <= IDLE_HEIGHT) return undefined;
    panelRef.current?.resize(IDLE_HEIGHT);
    return () => panelRef.current?.resize(`${before.asPercentage}%`);
  }, [givesWay, panelRef]);
  const wanted = useEditorState((editor) => frontPanel(editor, slot)?.wantedHeight?.(editor));
  useEffect(() => {
    // The panels have no sizes until the frame after they mount.
    const frame = requestAnimationFrame(() => {
      if (wanted && panelRef.current && panelRef.current.getSize().inPixels < wanted) panelRef.current.resize(wanted);
    });
    return () => cancelAnimationFrame(frame);
  }, [wanted, panelRef]);
  return (
    <Panel
      id={slot}
      data-gives-way={givesWay}
      panelRef={panelRef}
      defaultSize={height}
      minSize={36}
      groupResizeBehavior={givesWay ? 'preserve-pixel-size' : undefined}
    >
      <PanelSlot slot={slot} />
    </Panel>
  );
}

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
        {Object.entries(SIDE_SLOTS[side]).map(([slot, height], index) => (
          <Fragment key={slot}>
            {index > 0 && <Divider />}
            <SideSlot slot={slot} height={height} />
          </Fragment>
        ))}
      </Split>
    </Panel>
  );
}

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
