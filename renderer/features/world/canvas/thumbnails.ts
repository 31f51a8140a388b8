import { type Box, boxesOverlap } from '../../../../core/geometry/box.ts';
import { flattenLayers } from '../../../../core/scene/layers.ts';
import type { Scene } from '../../../../core/scene/project.ts';
import { ArtPainter } from '../../../canvas/art/art-painter.ts';
import type { Editor } from '../../../kernel/editor.ts';
import type { ImageLibrary } from '../../../kernel/image-library.ts';
import { scratchCanvas } from '../../../kernel/overlays/frame.ts';
import type { CanvasTheme } from '../../../kernel/overlays/theme.ts';
import { currentProject } from '../../../kernel/view/current.ts';
import { paintGround } from '../../objects/index.ts';
import type { SceneNode } from '../layout/layout.ts';

/** The longer side in pixels. Every scene has a small picture, and one that is large on screen a sharper one. */
const SIDE = { least: 64, kept: 256, most: 2048 };
/** Painting stops after this long, so that input is heard. */
const SLICE_MILLISECONDS = 12;

interface Thumbnail {
  canvas: HTMLCanvasElement;
  side: number;
  /** The `version` of the images that it was painted with. */
  version: number;
  /** False if an image was still loading. */
  isWhole: boolean;
}

const longerSide = ({ left, top, right, bottom }: Box) => Math.max(right - left, bottom - top);

const hasArt = ({ layers }: Scene) =>
  flattenLayers(layers).some(
    ({ layer, visible }) =>
      visible && (layer.kind === 'image' || (layer.kind === 'tiles' && Object.keys(layer.cells).length > 0)),
  );

export type Thumbnails = ReturnType<typeof createThumbnails>;

/** Paints the scenes' pictures a few at a time, those in view first. They last while the world view is open. */
export function createThumbnails(editor: Editor, theme: CanvasTheme) {
  // By the scene's layers, which a join or a rename leaves alone.
  const painted = new WeakMap<Scene['layers'], Thumbnail>();
  let art: { painter: ArtPainter; version: number; sawLoading: boolean } | null = null;

  function currentArt() {
    const { version } = editor.images.getState();
    if (art?.version === version) return art;
    const images: ImageLibrary = {
      ...editor.images,
      get(...request) {
        const image = editor.images.get(...request);
        if (art && image === 'loading') art.sawLoading = true;
        return image;
      },
    };
    art = { painter: new ArtPainter(images, currentProject(editor)), version, sawLoading: false };
    return art;
  }

  function paint(scene: Scene, side: number): void {
    const { bounds: box } = scene;
    const scale = side / longerSide(box);
    const [width, height] = [box.right - box.left, box.bottom - box.top].map((each) => Math.ceil(each * scale));
    const context = scratchCanvas(width, height);
    context.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
    const current = currentArt();
    const drawing = { context, box, scale, pixel: 1 / scale, theme };
    current.painter.paint(drawing, scene);
    if (!hasArt(scene)) paintGround(drawing, scene, currentProject(editor));
    painted.set(scene.layers, { canvas: context.canvas, side, version: current.version, isWhole: !current.sawLoading });
  }

  /** The size to paint the scene at, or 0 if its picture will do. A sharp one is dropped when it leaves the view. */
  function sideToPaint({ scene, box }: SceneNode, view: Box, scale: number): number {
    const full = longerSide(box);
    const onScreen = boxesOverlap(box, view) ? 2 ** Math.ceil(Math.log2(full * scale)) : 0;
    const wanted = Math.min(full, SIDE.most, Math.max(SIDE.least, onScreen));
    const known = painted.get(scene.layers);
    if (!known) return wanted;
    if (!known.isWhole) return known.version === editor.images.getState().version ? 0 : wanted;
    return known.side < wanted || known.side > Math.max(SIDE.kept, 2 * wanted) ? wanted : 0;
  }

  return {
    of: (scene: Scene) => painted.get(scene.layers)?.canvas,
    /** `scale` is device pixels in a map unit. Returns whether any are left to paint. */
    paintSome(nodes: readonly SceneNode[], view: Box, scale: number): boolean {
      const until = performance.now() + SLICE_MILLISECONDS;
      const rank = ({ scene, box }: SceneNode) =>
        (boxesOverlap(box, view) ? 0 : 2) + (painted.has(scene.layers) ? 1 : 0);
      const waiting = nodes.filter((node) => sideToPaint(node, view, scale)).sort((a, b) => rank(a) - rank(b));
      for (const node of waiting) {
        if (performance.now() > until) return true;
        paint(node.scene, sideToPaint(node, view, scale));
      }
      return false;
    },
  };
}
