import { boxAround, boxCorners, growBox } from '../../../core/geometry/box.ts';
import { distance } from '../../../core/geometry/point.ts';
import { npcRulesOf } from '../../../core/scene/npcs/behaviours.ts';
import type { Editor } from '../../kernel/editor.ts';
import { type Mark, REACH_PIXELS, type ToolPointer, type ToolState } from '../../kernel/tools/tool.ts';
import { currentAgent, currentProject, currentScene, type Workbench } from '../../kernel/view/current.ts';
import { factionNames } from '../npcs/index.ts';
import { objectsUnder } from '../objects/index.ts';
import { playbackOf } from './playback-service.ts';
import { isOnCrate, type NpcPicture } from './snapshot.ts';
import { type PlayAction, playView } from './view.ts';

/** Every order of every unit. */
export function ordersOf(bench: Workbench) {
  return npcRulesOf(currentProject(bench)).units.flatMap((unit) =>
    unit.orders.map((order) => ({ ...order, unit: unit.name, key: `${unit.name}: ${order.name}` })),
  );
}

export function currentOrder(bench: Workbench) {
  const orders = ordersOf(bench);
  return orders.find(({ key }) => key === playView(bench).getState().orderKey) ?? orders.at(0);
}

/** Defaults to a faction that some other faction is hostile to. */
export function playerFaction(bench: Workbench): string {
  const chosen = playView(bench).getState().playerFaction;
  if (chosen === '' || (chosen && factionNames(currentProject(bench)).includes(chosen))) return chosen;
  const hunted = npcRulesOf(currentProject(bench)).factions.flatMap(({ hostileTo }) => hostileTo);
  return factionNames(currentProject(bench)).find((name) => /^players?$/i.test(name)) ?? hunted.at(0) ?? '';
}

function npcUnder(bench: Editor, { at, pixel }: ToolPointer): NpcPicture | undefined {
  const { name } = currentScene(bench);
  const away = ({ position }: NpcPicture) => distance(position, at);
  return (playbackOf(bench).getState().snapshot?.npcs ?? [])
    .filter((npc) => npc.scene === name && !npc.carrier && away(npc) <= npc.radius + REACH_PIXELS * pixel)
    .sort((a, b) => away(a) - away(b))[0];
}

const doorUnder = (bench: Workbench, pointer: ToolPointer) =>
  objectsUnder(bench, pointer).find(({ object }) => object.role.kind === 'door');

const ring = (at: ToolPointer['at'], radius: number): Mark => ({
  kind: 'outline',
  outline: { points: [at], closed: false, radius },
  tone: 'accent',
  dashed: true,
});

interface Action {
  hint: string;
  click(bench: Editor, pointer: ToolPointer): void;
  marks(bench: Editor, pointer: ToolPointer): Mark[];
}

const ACTIONS: Record<PlayAction, Action> = {
  pick: {
    hint: 'Click an NPC to watch it, or a door to open or shut it. A right click sends the watched NPC there.',
    click(bench, pointer) {
      const [npc, door] = [npcUnder(bench, pointer), doorUnder(bench, pointer)];
      if (door && !npc) playbackOf(bench).perform({ kind: 'door', door: door.object.id, at: pointer.at });
      else playbackOf(bench).setState({ chosenId: npc?.id ?? null });
    },
    marks(bench, pointer) {
      const placed = doorUnder(bench, pointer);
      return placed ? [{ kind: 'hover', placed }] : [];
    },
  },
  order: {
    hint: "Click the order's target: a place or an NPC.",
    click(bench, pointer) {
      const order = currentOrder(bench);
      if (!order) return;
      const target = order.target === 'none' ? 'none' : (npcUnder(bench, pointer)?.id ?? 'point');
      playbackOf(bench).perform({ kind: 'order', unit: order.unit, order: order.name, target, at: pointer.at });
    },
    marks(bench, { at }) {
      return [{ kind: 'label', at, text: currentOrder(bench)?.name ?? 'No unit has orders' }];
    },
  },
  crate: {
    hint: 'Click to drop a crate, or click a crate to take it away.',
    click: (editor, { at }) => playbackOf(editor).perform({ kind: 'crate', at }),
    marks(bench, { at }) {
      const there = playbackOf(bench)
        .getState()
        .snapshot?.crates.findLast((crate) => isOnCrate(crate, at));
      const points = boxCorners(growBox(boxAround([there ?? at]), there?.half ?? currentScene(bench).tileWidth / 2));
      const outline = { points, closed: true, radius: 0 };
      return [{ kind: 'outline', outline, tone: there ? 'danger' : 'accent', dashed: !there }];
    },
  },
  player: {
    hint: 'Click to place the player, or click an NPC to take it over. Steer with W, A, S and D, arrows or a gamepad.',
    click(bench, pointer) {
      const { at } = pointer;
      const npc = npcUnder(bench, pointer);
      if (npc) playbackOf(bench).perform({ kind: 'takeOver', npc: npc.id, at });
      else
        playbackOf(bench).perform({
          kind: 'player',
          agent: currentAgent(bench)?.name ?? '',
          faction: playerFaction(bench),
          at,
        });
    },
    marks: (bench, { at }) => [ring(at, currentAgent(bench)?.radius ?? 0)],
  },
};

/** Changes the running game. It never edits the document. */
export function interactTool(bench: Editor): ToolState {
  const action = () => ACTIONS[playView(bench).getState().playAction];
  return {
    get hint() {
      return action().hint;
    },
    cursorAt(pointer) {
      if (npcUnder(bench, pointer)) return 'pointer';
      if (action() !== ACTIONS.pick) return 'crosshair';
      return doorUnder(bench, pointer) ? 'pointer' : 'default';
    },
    down(pointer) {
      const { chosenId, snapshot } = playbackOf(bench).getState();
      const npc = chosenId ?? snapshot?.playerId;
      if (pointer.button === 'left') action().click(bench, pointer);
      else if (npc) playbackOf(bench).perform({ kind: 'send', npc, at: pointer.at });
      return undefined;
    },
    keys: { Escape: () => void playView(bench).setState({ playAction: 'pick' }) },
    preview: (pointer) => (pointer ? action().marks(bench, pointer) : []),
  };
}
