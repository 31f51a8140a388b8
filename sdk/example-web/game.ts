// Click to walk among the NPCs. The level is swapped in whenever it is exported again.
import { loadPack } from 'polku/runtime';
import { drawScene, fitView, loadImages } from './draw.ts';

const canvas = document.querySelector('canvas');
const context = canvas?.getContext('2d');
if (!canvas || !context) throw new Error('The page has no canvas.');

function show(id: 'place' | 'news', text: string): void {
  document.getElementById(id)?.replaceChildren(text);
}

const response = await fetch('level.pack');
const pack = loadPack(await response.arrayBuffer());
let version = response.headers.get('ETag');
let images = await loadImages(pack);

const simulation = pack.scene().createSimulation({ seed: 1 });
let player = spawnPlayer();
show('news', 'Click to walk. A blue frame leads to another scene.');

function spawnPlayer() {
  const scene = pack.scene();
  const { left, top, right, bottom } = scene.bounds;
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return simulation.spawn({ name: 'you', at: scene.navigator().nearestPoint(middle) ?? middle, speed: 110 });
}

canvas.addEventListener('pointerdown', ({ offsetX, offsetY }) => {
  const toMap = fitView(canvas, pack.scene(player.scene)).inverse();
  const { x, y } = toMap.transformPoint({ x: offsetX * devicePixelRatio, y: offsetY * devicePixelRatio });
  // A click on a wall means the ground beside it, and a goal inside a teleport takes the teleport.
  const goal = pack.scene(player.scene).navigator(player.agent).nearestPoint({ x, y });
  if (goal) player.moveTo(goal, { partial: true });
});

let lastTime = performance.now();
const frame = () => {
  requestAnimationFrame(frame);
  const now = performance.now();
  // A hidden tab gets no frames, and should not have to catch up.
  simulation.step(Math.min((now - lastTime) / 1000, 0.25));
  lastTime = now;
  if (!simulation.npcs.includes(player)) player = spawnPlayer();
  drawScene(context, pack.scene(player.scene), images, simulation, player);
  show('place', `${player.scene} ${Math.round(player.position.x)}, ${Math.round(player.position.y)}`);
};
frame();

async function reloadIfNewer() {
  const response = await fetch('level.pack', { cache: 'no-cache' });
  if (!response.ok || response.headers.get('ETag') === version) return;
  version = response.headers.get('ETag');
  pack.reload(await response.arrayBuffer());
  // The NPCs take the change up at their next step.
  simulation.step(0);
  images = await loadImages(pack);
  show('news', `Reloaded ${pack.name}.`);
}

for (;;) {
  await new Promise((resolve) => setTimeout(resolve, 500));
  await reloadIfNewer().catch((error) => show('news', `Not reloaded. ${error.message}`));
}
