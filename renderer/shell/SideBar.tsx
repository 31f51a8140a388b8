import { Fragment, useEffect, useState } from 'react';
import { type Layout, Panel, useGroupRef, usePanelRef } from 'react-resizable-panels';
import { useEditor, useEditorState } from '../kernel/context.ts';
import { SIDE_SLOTS } from '../kernel/panel.ts';
import { useWindowSize } from '../ui/use-window-size.ts';
import { frontPanel, isDockTall, PanelSlot } from './PanelSlot.tsx';
import { Divider, Split } from './Split.tsx';

/** A panel's heading and one row of fields, in CSS pixels. */
const IDLE_HEIGHT = 70;
/** However much a panel wants, it gets no more than this part of the window's height unless the user drags it. */
const MOST_WANTED = 0.36;

/** A side bar starts with this part of the window's width, within these CSS pixels. */
const WIDTHS = { left: { part: 0.2, least: 220, most: 240 }, right: { part: 0.24, least: 256, most: 288 } };

/** Gives one panel this percentage. The others keep their proportions. */
function withShare(layout: Layout, id: string, share: number): Layout {
  const scale = (100 - share) / (100 - layout[id]);
  return Object.fromEntries(Object.entries(layout).map(([each, size]) => [each, each === id ? share : size * scale]));
}

interface SideSlotProps {
  slot: string;
  height?: string;
  groupRef: ReturnType<typeof useGroupRef>;
}

/** A graph in the dock has long forms. While it is open, an idle panel gives its space to the panel below. */
function SideSlot({ slot, height, groupRef }: SideSlotProps) {
  const panelRef = usePanelRef();
  const givesWay = useEditorState((editor) => isDockTall(editor) && frontPanel(editor, slot)?.isIdle?.(editor));
  useEffect(() => {
    const before = givesWay && panelRef.current?.getSize();
    if (!before || before.inPixels <= IDLE_HEIGHT) return undefined;
    panelRef.current?.resize(IDLE_HEIGHT);
    return () => panelRef.current?.resize(`${before.asPercentage}%`);
  }, [givesWay, panelRef]);

  const room = useWindowSize((_width, windowHeight) => MOST_WANTED * windowHeight);
  const wanted = useEditorState((editor) => frontPanel(editor, slot)?.wantedHeight?.(editor, room));
  useEffect(() => {
    // The panels have no sizes until the frame after they mount.
    const frame = requestAnimationFrame(() => {
      const [group, size] = [groupRef.current, panelRef.current?.getSize()];
      if (!wanted || !group || !size?.inPixels || size.inPixels >= wanted) return;
      group.setLayout(withShare(group.getLayout(), slot, (size.asPercentage * wanted) / size.inPixels));
    });
    return () => cancelAnimationFrame(frame);
  }, [wanted, slot, groupRef, panelRef]);
  return (
    <Panel
      id={slot}
      data-gives-way={givesWay}
      panelRef={panelRef}
      defaultSize={height}
      minSize={36}
      groupResizeBehavior={givesWay || wanted ? 'preserve-pixel-size' : undefined}
    >
      <PanelSlot slot={slot} />
    </Panel>
  );
}

export function SideBar({ side }: { side: keyof typeof SIDE_SLOTS }) {
  const groupRef = useGroupRef();
  const { part, least, most } = WIDTHS[side];
  const [width] = useState(() => Math.min(most, Math.max(least, Math.round(part * window.innerWidth))));
  const { view } = useEditor();
  const panelRef = usePanelRef();
  useEffect(
    () =>
      view.subscribe(({ lastShown }, before) => {
        const isWanted = lastShown && lastShown !== before.lastShown && lastShown.slot in SIDE_SLOTS[side];
        if (isWanted && panelRef.current?.isCollapsed()) panelRef.current.resize(width);
      }),
    [view, side, width, panelRef],
  );
  return (
    <Panel
      id={side}
      panelRef={panelRef}
      defaultSize={width}
      minSize={200}
      maxSize="40%"
      collapsible
      groupResizeBehavior="preserve-pixel-size"
    >
      <Split name={side} orientation="vertical" groupRef={groupRef}>
        {Object.entries(SIDE_SLOTS[side]).map(([slot, height], index) => (
          <Fragment key={slot}>
            {index > 0 && <Divider />}
            <SideSlot slot={slot} height={height} groupRef={groupRef} />
          </Fragment>
        ))}
      </Split>
    </Panel>
  );
}
