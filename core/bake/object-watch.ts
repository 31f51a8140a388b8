import { sameItems } from '../same-items.ts';
import { type Layer, layersOfKind } from '../scene/layers.ts';

/** Detects that objects may have been added, removed, changed or moved. It compares only lists and layer offsets. */
export class ObjectWatch {
  private seen: readonly unknown[] = [];

  /** Compares with the layers of the previous call. */
  seesChange(layers: readonly Layer[]): boolean {
    const before = this.seen;
    this.seen = layersOfKind(layers, 'objects').flatMap(({ layer, offset }) => [layer.objects, offset.x, offset.y]);
    return !sameItems(this.seen, before);
  }
}
