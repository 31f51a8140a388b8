import { sameItems } from '../same-items.ts';
import { type Layer, layersOfKind } from '../scene/layers.ts';

/** Tells whether any object may have come, gone, changed or moved with its layer, without reading a single one. */
export class ObjectWatch {
  private seen: readonly unknown[] = [];

  /** Since the last call. */
  seesChange(layers: readonly Layer[]): boolean {
    const before = this.seen;
    this.seen = layersOfKind(layers, 'objects').flatMap(({ layer, offset }) => [layer.objects, offset.x, offset.y]);
    return !sameItems(this.seen, before);
  }
}
