import { npcRulesOf } from '../../../core/scene/npcs/behaviours.ts';
import { objectsWithRole } from '../../../core/scene/objects-with-role.ts';
import { drawCallout, drawErrorMarker } from '../../canvas/callout.ts';
import { drawOutline } from '../../canvas/drawing.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { Frame } from '../../kernel/overlays/frame.ts';
import type { Overlay } from '../../kernel/overlays/overlay.ts';
import { currentProject, currentScene } from '../../kernel/view/current.ts';
import { drawObject } from '../objects/index.ts';
import { drawBody, drawCrate, drawPlan, drawRing, drawTags } from './draw-npcs.ts';
import { drawFigure, figuresIn } from './draw-sprites.ts';
import { npcColor } from './npc-looks.ts';
import { playbackOf } from './playback-service.ts';
import type { Outcome, Snapshot } from './snapshot.ts';
import { showsSprites } from './view.ts';

const RIPPLE_MILLISECONDS = 450;
const REFUSAL_MILLISECONDS = 3500;
const MAX_DETAILED_NPCS = 200;

function drawGame(frame: Frame, editor: Editor, snapshot: Snapshot): void {
  const { npcs, playerId, openDoors, crates } = snapshot;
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
  const figures = showsSprites(editor) ? figuresIn(frame.box, frame.pixel, project, scene, snapshot) : [];
  const spriteBoxes = new Map(figures.map(({ sprite, box }) => [sprite.npc, box]));
  const markers = here.map((npc) => ({
    npc,
    color: npcColor(npc, behaviours, playerId),
    isChosen: npc.id === chosenId,
    isPlain,
    spriteBox: spriteBoxes.get(npc.id),
  }));
  const riders = markers.filter(({ npc }) => npc.carrier);
  const afoot = markers.filter(({ npc }) => !npc.carrier);
  for (const marker of afoot) drawPlan(frame, marker);
  for (const marker of afoot) drawRing(frame, marker);
  for (const figure of figures) drawFigure(frame, editor.images, project, figure);
  for (const marker of afoot) {
    const aboard = riders.filter(({ npc }) => npc.carrier === marker.npc.id);
    drawBody(frame, marker, aboard);
  }
  drawTags(
    frame,
    markers.filter(({ npc, isChosen }) => isChosen || !npc.carrier),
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
  inputs: (editor) => [
    playbackOf(editor).getState().snapshot,
    playbackOf(editor).getState().chosenId,
    showsSprites(editor),
    editor.images.getState(),
  ],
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
