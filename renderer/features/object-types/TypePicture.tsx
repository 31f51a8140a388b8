import type { ObjectType } from '../../../core/scene/object-types/object-type.ts';
import { tilesetOf } from '../../../core/scene/tilesets.ts';
import { drawPixels, tilePixels } from '../../canvas/art/tile-looks.ts';
import { PreviewCanvas } from '../../canvas/PreviewCanvas.tsx';
import { useEditor, useEditorState } from '../../kernel/context.ts';
import type { DrawContext } from '../../kernel/overlays/frame.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { PosePreview } from '../sprites/index.ts';

interface Props {
  /** An object type or an enum's value. */
  of: Partial<Pick<ObjectType, 'spriteSheet' | 'tile' | 'color' | 'shape'>>;
  /** In CSS pixels. */
  side: number;
}

/** Its sprite or its tile, or else its shape in its colour. */
export function TypePicture({ of: { spriteSheet, tile, color, shape = 'rectangle' }, side }: Props) {
  const { images } = useEditor();
  const tileset = useEditorState((editor) => (tile ? tilesetOf(currentProject(editor).tilesets, tile) : undefined));
  if (spriteSheet)
    return <PosePreview className="type-picture" aria-hidden sheet={spriteSheet} clip={undefined} side={side} />;
  if (!tile || !tileset) {
    return (
      <span className="type-picture" style={{ width: side, height: side }}>
        <span data-shape={shape} style={{ color }} />
      </span>
    );
  }
  const paint = ({ context }: DrawContext) => {
    const pixels = tilePixels(images, tileset, tile);
    const scale = side / Math.max(pixels.rect.width, pixels.rect.height);
    const [width, height] = [pixels.rect.width * scale, pixels.rect.height * scale];
    context.imageSmoothingEnabled = scale < 1;
    drawPixels(context, pixels, (side - width) / 2, (side - height) / 2, width, height);
  };
  return (
    <PreviewCanvas
      className="type-picture"
      aria-hidden
      box={{ left: 0, top: 0, right: side, bottom: side }}
      zoom={1}
      paint={paint}
    />
  );
}
