// A tree of layers and objects as a flat table, in which a move is a change to one node's parent.
import type { Point } from '../../geometry/point.ts';
import { flattenLayers, type Layer } from '../layers.ts';
import type { SceneObject } from '../objects.ts';

/** The key of the tree's top, which holds the outermost layers. */
export const ROOT = '';

export interface TreeNode {
  element: Layer | SceneObject;
  /** The element without what it holds. */
  own: Layer | SceneObject;
  parent: string;
  children: string[];
  /** The whole offset of the layer, or of an object's layer. */
  offset: Point;
}

export interface Tree {
  /** Each parent comes before its children. */
  nodes: Map<string, TreeNode>;
  top: string[];
}

const layerKey = ({ kind, id }: Layer) => `${kind} ${id}`;
const objectKey = ({ id }: SceneObject) => `object ${id}`;

export function isLayer(element: Layer | SceneObject): element is Layer {
  return 'kind' in element;
}

export function contentsOf(element: Layer | SceneObject): readonly (Layer | SceneObject)[] {
  if ('layers' in element) return element.layers;
  return 'objects' in element ? element.objects : [];
}

export function withContents(element: Layer | SceneObject, contents: (Layer | SceneObject)[]): Layer | SceneObject {
  if ('layers' in element) return { ...element, layers: contents.filter(isLayer) };
  if (!('objects' in element)) return element;
  return { ...element, objects: contents.filter((each): each is SceneObject => !isLayer(each)) };
}

export function treeOf(layers: readonly Layer[]): Tree {
  const nodes = new Map<string, TreeNode>();
  for (const { layer, groups, offset } of flattenLayers(layers)) {
    const [key, group] = [layerKey(layer), groups.at(-1)];
    const children = contentsOf(layer).map((child) => (isLayer(child) ? layerKey(child) : objectKey(child)));
    const parent = group ? layerKey(group) : ROOT;
    nodes.set(key, { element: layer, own: withContents(layer, []), parent, children, offset });
    for (const object of layer.kind === 'objects' ? layer.objects : []) {
      nodes.set(objectKey(object), { element: object, own: object, parent: key, children: [], offset });
    }
  }
  return { nodes, top: layers.map(layerKey) };
}
