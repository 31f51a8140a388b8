import './world.css';
import { useRef, useState } from 'react';
import { growBox } from '../../../core/geometry/box.ts';
import { useHistoryKeys } from '../../kernel/commands/use-history-keys.ts';
import { useEditor } from '../../kernel/context.ts';
import { currentScene, showScene } from '../../kernel/view/current.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { WorldCanvas, type WorldCanvasHandle } from './canvas/WorldCanvas.tsx';
import type { JourneyEnd } from './queries/journey.ts';
import { DeadEndsSection } from './sidebar/DeadEndsSection.tsx';
import { FindScene } from './sidebar/FindScene.tsx';
import { JoinsSection } from './sidebar/JoinsSection.tsx';
import { JourneySection } from './sidebar/JourneySection.tsx';
import { SceneSection } from './sidebar/SceneSection.tsx';
import { useWorld } from './use-world.ts';
import { useWorldQuery } from './use-world-query.ts';

/** In CSS pixels. The dialog shrinks to the window. */
const WIDEST = 4000;

export function WorldDialog({ close }: { close(): void }) {
  const editor = useEditor();
  useHistoryKeys();
  const canvas = useRef<WorldCanvasHandle>(null);
  const [wantedId, setChosenId] = useState(currentScene(editor).id);
  const [startId, setStartId] = useState<number | null>(null);
  const [picked, setPicked] = useState<JourneyEnd[] | null>(null);
  const world = useWorld(startId);
  const { layout, agent, scenes } = world;
  // An undo may take a scene away.
  const chosen = layout.nodes.get(wantedId)?.scene ?? scenes[0];
  const ends = picked?.filter(({ sceneId }) => layout.nodes.has(sceneId)) ?? null;
  const journey = useWorldQuery('journey', agent && ends?.length === 2 ? { agent: agent.name, ends } : null);

  function pick(place: JourneyEnd): void {
    setChosenId(place.sceneId);
    if (ends) setPicked(ends.length === 1 ? [...ends, place] : [place]);
  }

  function reveal(sceneId: number): void {
    setChosenId(sceneId);
    const box = layout.nodes.get(sceneId)?.box;
    if (box) canvas.current?.fit(growBox(box, Math.max(box.right - box.left, box.bottom - box.top)));
  }

  function open(sceneId: number): void {
    showScene(editor, sceneId);
    close();
  }

  return (
    <Dialog title="World view" width={WIDEST} onCancel={close}>
      <div className="world-view">
        <WorldCanvas
          ref={canvas}
          {...{ world, ends }}
          chosenId={chosen.id}
          journey={journey.answer}
          onPick={pick}
          onOpen={open}
        />
        <div className="world-sidebar">
          <FindScene scenes={scenes} onReveal={reveal} />
          <JourneySection {...{ agent, ends, journey }} onEnds={setPicked} onReveal={reveal} />
          <SceneSection world={world} scene={chosen} onReveal={reveal} onOpen={open} />
          <JoinsSection world={world} onReveal={reveal} />
          <DeadEndsSection {...{ world, chosen, startId }} onStart={setStartId} onReveal={reveal} />
        </div>
      </div>
    </Dialog>
  );
}
