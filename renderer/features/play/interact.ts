import { boxAround, boxCorners, distanceToBox, growBox } from '../../../core/geometry/box.ts';
import { distance } from '../../../core/geometry/point.ts';
import { bodiesOf } from '../../../core/runtime/sprites.ts';
import { npcRulesOf } from '../../../core/scene/npcs/behaviours.ts';
import type { Editor } from '../../kernel/editor.ts';
import { type Mark, REACH_PIXELS, type ToolPointer, type ToolState } from '../../kernel/tools/tool.ts';
import { currentAgent, currentProject, currentScene, type EditorStores } from '../../kernel/view/current.ts';
import { objectsUnder } from '../objects/index.ts';
import { playbackOf } from './playback-service.ts';
import { isOnCrate, type NpcSnapshot } from './snapshot.ts';
import { type PlayAction, playView, showsSprites } from './view.ts';

/** Every order of every unit. */
export function ordersOf(editor: EditorStores) {
  return npcRulesOf(currentProject(editor)).units.flatMap((unit) =>
    unit.orders.map((order) => ({ ...order, unit: unit.name, key: `${unit.name}: ${order.name}` })),
  );
}

export function currentOrder(editor: EditorStores) {
  const orders = ordersOf(editor);
  return orders.find(({ key }) => key === playView(editor).getState().orderKey) ?? orders.at(0);
}

function npcUnder(editor: Editor, { at, pixel }: ToolPointer): NpcSnapshot | undefined {
  const [project, scene] = [currentProject(editor), currentScene(editor)];
  const npcs = playbackOf(editor).getState().snapshot?.npcs ?? [];
  const bodies = bodiesOf(scene, { project, seconds: 0, actors: showsSprites(editor) ? npcs : [] });
  const pictured = new Set(bodies.flatMap(({ box, sprite }) => (distanceToBox(at, box) ? [] : sprite.npc)));
  const away = ({ position }: NpcSnapshot) => distance(position, at);
  return npcs
    .filter((npc) => npc.scene === scene.name && !npc.carrier)
    .filter((npc) => pictured.has(npc.id) || away(npc) <= npc.radius + REACH_PIXELS * pixel)
    .sort((a, b) => away(a) - away(b))[0];
}

const doorUnder = (editor: EditorStores, pointer: ToolPointer) =>
  objectsUnder(editor, pointer).find(({ object }) => object.role.kind === 'door');

const ring = (at: ToolPointer['at'], radius: number): Mark => ({
  kind: 'outline',
  outline: { points: [at], closed: false, radius },
  tone: 'accent',
  dashed: true,
});

interface Action {
  hint: string;
  click(editor: Editor, pointer: ToolPointer): void;
  marks(editor: Editor, pointer: ToolPointer): Mark[];
}

const ACTIONS: Record<PlayAction, Action> = {
  pick: {
    hint: 'Click an NPC to watch it, or a door to open or shut it. A right click sends the watched NPC there.',
    click(editor, pointer) {
      const [npc, door] = [npcUnder(editor, pointer), doorUnder(editor, pointer)];
      if (door && !npc) playbackOf(editor).perform({ kind: 'door', door: door.object.id, at: pointer.at });
      else playbackOf(editor).setState({ chosenId: npc?.id ?? null });
    },
    marks(editor, pointer) {
      const placed = doorUnder(editor, pointer);
      return placed ? [{ kind: 'hover', placed }] : [];
    },
  },
  order: {
    hint: "Click the order's target: a place or an NPC.",
    click(editor, pointer) {
      const order = currentOrder(editor);
      if (!order) return;
      const target = order.target === 'none' ? 'none' : (npcUnder(editor, pointer)?.id ?? 'point');
      playbackOf(editor).perform({ kind: 'order', unit: order.unit, order: order.name, target, at: pointer.at });
    },
    marks(editor, { at }) {
      return [{ kind: 'label', at, text: currentOrder(editor)?.name ?? 'No unit has orders' }];
    },
  },
  crate: {
    hint: 'Click to drop a crate, or click a crate to take it away.',
    click: (editor, { at }) => playbackOf(editor).perform({ kind: 'crate', at }),
    marks(editor, { at }) {
      const there = playbackOf(editor)
        .getState()
        .snapshot?.crates.findLast((crate) => isOnCrate(crate, at));
      const points = boxCorners(growBox(boxAround([there ?? at]), there?.half ?? currentScene(editor).tileWidth / 2));
      const outline = { points, closed: true, radius: 0 };
      return [{ kind: 'outline', outline, tone: there ? 'danger' : 'accent', dashed: !there }];
    },
  },
  player: {
    hint: 'Click to place the player, or click an NPC to take it over. Steer with W, A, S and D, arrows or a gamepad.',
    click(editor, pointer) {
      const { at } = pointer;
      const npc = npcUnder(editor, pointer);
      if (npc) playbackOf(editor).perform({ kind: 'takeOver', npc: npc.id, at });
      else playbackOf(editor).perform({ kind: 'player', agent: currentAgent(editor)?.name ?? '', at });
    },
    marks: (editor, { at }) => [ring(at, currentAgent(editor)?.radius ?? 0)],
  },
};

/** Changes the running game. It never edits the document. */
export function interactTool(editor: Editor): ToolState {
  const action = () => ACTIONS[playView(editor).getState().playAction];
  return {
    get hint() {
      return action().hint;
    },
    cursorAt(pointer) {
      if (npcUnder(editor, pointer)) return 'pointer';
      if (action() !== ACTIONS.pick) return 'crosshair';
      return doorUnder(editor, pointer) ? 'pointer' : 'default';
    },
    down(pointer) {
      const { chosenId, snapshot } = playbackOf(editor).getState();
      const npc = chosenId ?? snapshot?.playerId;
      if (pointer.button === 'left') action().click(editor, pointer);
      else if (npc) playbackOf(editor).perform({ kind: 'send', npc, at: pointer.at });
      return undefined;
    },
    keys: { Escape: () => void playView(editor).setState({ playAction: 'pick' }) },
    preview: (pointer) => (pointer ? action().marks(editor, pointer) : []),
  };
}
