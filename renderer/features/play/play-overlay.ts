import { npcRulesOf } from '../../../core/scene/npcs/behaviours.ts';
import { objectsWithRole } from '../../../core/scene/objects-with-role.ts';
import { drawCallout, drawErrorMarker } from '../../canvas/callout.ts';
import { drawOutline } from '../../canvas/drawing.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { Frame } from '../../kernel/overlays/frame.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import { currentProject, currentScene } from '../../kernel/view/current.ts';
import { drawObject } from '../objects/index.ts';
import { drawBody, drawCrate, drawPlan, drawTags } from './draw-npcs.ts';
import { npcColor } from './npc-looks.ts';
import { playbackOf } from './playback-service.ts';
import type { Outcome, Snapshot } from './snapshot.ts';

const RIPPLE_MILLISECONDS = 450;
const REFUSAL_MILLISECONDS = 3500;
const MAX_DETAILED_NPCS = 200;

function drawGame(frame: Frame, editor: Editor, { npcs, playerId, openDoors, crates }: Snapshot): void {
  const [project, scene] = [currentProject(editor), currentScene(editor)];
  for (const { object, offset } of objectsWithRole(scene, 'door')) {
    const role = { ...object.role, open: openDoors.includes(object.id) };
    drawObject(frame, { object: { ...object, role }, offset }, project);
  }
  for (const crate of crates) drawCrate(frame, crate);

  const { behaviours } = npcRulesOf(project);
  const { chosenId } = playbackOf(editor).getState();
  const here = npcs.filter((npc) => npc.scene === scene.name);
  const isPlain = here.length > MAX_DETAILED_NPCS;
  const sprites = here.map((npc) => ({
    npc,
    color: npcColor(npc, behaviours, playerId),
    isChosen: npc.id === chosenId,
    isPlain,
  }));
  const riders = sprites.filter(({ npc }) => npc.carrier);
  const afoot = sprites.filter(({ npc }) => !npc.carrier);
  for (const sprite of afoot) drawPlan(frame, sprite);
  for (const sprite of afoot) {
    const aboard = riders.filter(({ npc }) => npc.carrier === sprite.npc.id);
    drawBody(frame, sprite, aboard);
  }
  drawTags(
    frame,
    sprites.filter(({ npc, isChosen }) => isChosen || !npc.carrier),
  );
}

/** A ripple where a click took effect, or the reason why it did not. */
function drawOutcome(frame: Frame, { at, refusal }: Outcome, age: number): void {
  const { context, pixel, theme } = frame;
  const share = age / (refusal ? REFUSAL_MILLISECONDS : RIPPLE_MILLISECONDS);
  if (share >= 1) return;
  frame.requestRedraw();
  if (refusal) {
    drawErrorMarker(frame, at, theme.danger);
    drawCallout(frame, at, refusal, theme.danger);
    return;
  }
  context.globalAlpha = 1 - share;
  const radius = (6 + 20 * Math.sqrt(share)) * pixel;
  drawOutline(frame, { points: [at], closed: false, radius }, { color: theme.foreground, width: 2 });
}

/** The running game: its doors, crates and NPCs. */
export const playOverlay: Overlay = {
  id: 'play',
  order: 110,
  plane: 'live',
  inputs: (editor) => [playbackOf(editor).getState().snapshot, playbackOf(editor).getState().chosenId],
  painter(editor) {
    let shown: { outcome: Outcome; since: number } | null = null;
    return (frame) => {
      const { snapshot, outcome } = playbackOf(editor).getState();
      if (snapshot?.sceneId !== currentScene(editor).id) return;
      drawGame(frame, editor, snapshot);
      if (!outcome) return;
      if (shown?.outcome !== outcome) shown = { outcome, since: performance.now() };
      drawOutcome(frame, outcome, performance.now() - shown.since);
    };
  },
};
