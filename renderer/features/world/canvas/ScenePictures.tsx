import type Konva from 'konva';
import { memo, useEffect, useState } from 'react';
import { Image, Rect } from 'react-konva';
import type { Box } from '../../../../core/geometry/box.ts';
import { useEditor } from '../../../kernel/context.ts';
import type { CanvasTheme } from '../../../kernel/overlays/theme.ts';
import type { WorldLayout } from '../layout/layout.ts';
import { rectOf, THIN_LINE } from './shapes.ts';
import { createThumbnails, type Thumbnails } from './thumbnails.ts';

/** Painting waits this long after the camera moves, so that it does not slow a drag or a zoom. */
const REST_MILLISECONDS = 120;
/** Drawing the layer costs more than painting a picture, so new pictures are shown only this often. */
const SHOW_MILLISECONDS = 300;

interface NodesProps {
  layout: WorldLayout;
  theme: CanvasTheme;
  thumbnails: Thumbnails;
  images: Map<number, Konva.Image>;
}

const PictureNodes = memo(({ layout, theme, thumbnails, images }: NodesProps) => (
  <>
    {layout.groups.map(({ title, box }) => (
      <Rect key={`${title} ${box.left} ${box.top}`} {...rectOf(box)} {...THIN_LINE} stroke={theme.grid} />
    ))}
    {[...layout.nodes].map(([id, { scene, box }]) => (
      <Image
        key={id}
        ref={(node) => void (node ? images.set(id, node) : images.delete(id))}
        {...rectOf(box)}
        {...THIN_LINE}
        image={thumbnails.of(scene)}
        fill={theme.paper}
        stroke={theme.edge}
      />
    ))}
  </>
));

interface ScenePicturesProps extends Pick<NodesProps, 'layout' | 'theme'> {
  view: Box;
  zoom: number;
  onBusy(isBusy: boolean): void;
}

/** A picture that is ready goes straight to its node, with no render. */
export function ScenePictures({ layout, theme, view: { left, top, right, bottom }, zoom, onBusy }: ScenePicturesProps) {
  const editor = useEditor();
  const [images] = useState(() => new Map<number, Konva.Image>());
  const [thumbnails] = useState(() => createThumbnails(editor, theme));
  useEffect(() => {
    let [timer, shownAt] = [0, performance.now()];
    const paintAfter = (milliseconds: number) => {
      clearTimeout(timer);
      onBusy(true);
      timer = window.setTimeout(paint, milliseconds);
    };
    function paint(): void {
      const view = { left, top, right, bottom };
      const hasMore = thumbnails.paintSome([...layout.nodes.values()], view, zoom * devicePixelRatio);
      if (!hasMore || performance.now() > shownAt + SHOW_MILLISECONDS) {
        for (const [id, { scene }] of layout.nodes) images.get(id)?.image(thumbnails.of(scene));
        shownAt = performance.now();
      }
      if (hasMore) paintAfter(0);
      else onBusy(false);
    }
    paintAfter(REST_MILLISECONDS);
    const unsubscribe = editor.images.subscribe(() => paintAfter(REST_MILLISECONDS));
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [editor, thumbnails, images, layout, left, top, right, bottom, zoom, onBusy]);
  return <PictureNodes {...{ layout, theme, thumbnails, images }} />;
}
