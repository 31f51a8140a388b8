import type { Npc, Pack, Scene, Simulation, Sprite } from 'polku/runtime';

type Images = Map<string, ImageBitmap>;

export async function loadImages(pack: Pack): Promise<Images> {
  const tiles = pack.tilesets.flatMap((tileset) => [tileset, ...Object.values(tileset.tiles)]);
  const sheets = [...pack.agentTypes, ...pack.objectTypes].flatMap(({ spriteSheet }) => spriteSheet ?? []);
  const sprites = pack.sceneNames.flatMap((name) => pack.scene(name).sprites());
  const paths = new Set([
    ...[...tiles, ...sheets].flatMap(({ image }) => image?.path ?? []),
    ...sprites.map(({ image }) => image),
  ]);
  const images: Images = new Map();
  for (const path of paths) {
    const bytes = pack.image(path);
    if (bytes) images.set(path, await createImageBitmap(new Blob([bytes.slice()])));
  }
  return images;
}

/** From the map to the canvas's pixels, with the whole scene in view. */
export function fitView(canvas: HTMLCanvasElement, { bounds, tileWidth }: Scene): DOMMatrix {
  const [width, height] = [bounds.right - bounds.left, bounds.bottom - bounds.top];
  // A whole number of pixels to a tile leaves no seams.
  const scale = Math.max(1, Math.floor(tileWidth * Math.min(canvas.width / width, canvas.height / height))) / tileWidth;
  return new DOMMatrix()
    .translate(Math.round((canvas.width - width * scale) / 2), Math.round((canvas.height - height * scale) / 2))
    .scale(scale)
    .translate(-bounds.left, -bounds.top);
}

function drawSprites(context: CanvasRenderingContext2D, sprites: Sprite[], images: Images): void {
  for (const { image, source, transform, opacity } of sprites) {
    const bitmap = images.get(image);
    if (!bitmap) continue;
    context.save();
    context.globalAlpha = opacity;
    context.transform(...transform);
    context.drawImage(bitmap, source.x, source.y, source.width, source.height, 0, 0, source.width, source.height);
    context.restore();
  }
}

function drawTeleports(context: CanvasRenderingContext2D, scene: Scene): void {
  context.strokeStyle = '#6fd3ff';
  context.fillStyle = '#6fd3ff40';
  for (const layer of scene.layers) {
    for (const { x, y, shape, role } of layer.kind === 'objects' ? layer.objects : []) {
      if (role.kind !== 'teleport' || shape.kind !== 'rectangle') continue;
      context.fillRect(layer.offset.x + x, layer.offset.y + y, shape.width, shape.height);
      context.strokeRect(layer.offset.x + x, layer.offset.y + y, shape.width, shape.height);
    }
  }
}

/** For an NPC with no sprite sheet. */
function drawDisc(context: CanvasRenderingContext2D, { position: { x, y }, heading, radius }: Npc, color: string) {
  context.fillStyle = color;
  context.strokeStyle = '#14161c';
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
  context.moveTo(x, y);
  context.lineTo(x + heading.x * radius, y + heading.y * radius);
  context.stroke();
}

function drawName(context: CanvasRenderingContext2D, { position: { x, y }, radius, name }: Npc, color: string) {
  Object.assign(context, { fillStyle: color, strokeStyle: '#14161c', lineWidth: 2 });
  context.strokeText(name, x, y + radius + 8);
  context.fillText(name, x, y + radius + 8);
  context.lineWidth = 1;
}

export function drawScene(
  context: CanvasRenderingContext2D,
  scene: Scene,
  images: Images,
  simulation: Simulation,
  player: Npc,
): void {
  const { canvas } = context;
  const size = { width: canvas.clientWidth * devicePixelRatio, height: canvas.clientHeight * devicePixelRatio };
  if (Math.abs(canvas.width - size.width) + Math.abs(canvas.height - size.height) >= 2) Object.assign(canvas, size);
  context.reset();
  Object.assign(context, {
    imageSmoothingEnabled: false,
    font: '8px system-ui',
    textAlign: 'center',
    lineJoin: 'round',
  });
  context.setTransform(fitView(canvas, scene));
  const { left, top, right, bottom } = scene.bounds;
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  const sprites = scene.sprites(scene.bounds, simulation.time, simulation.npcs);
  drawSprites(context, sprites, images);
  drawTeleports(context, scene);

  context.strokeStyle = '#ffd447';
  context.beginPath();
  for (const { x, y } of player.route) context.lineTo(x, y);
  context.stroke();
  const pictured = new Set(sprites.map(({ npc }) => npc));
  for (const npc of simulation.npcs) {
    if (npc.scene !== scene.name || npc.carrier) continue;
    const color = npc === player ? '#ffd447' : '#f4f1e8';
    if (!pictured.has(npc.id)) drawDisc(context, npc, color);
    drawName(context, npc, color);
  }
}
