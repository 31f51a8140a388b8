// Layers and objects are matched across the whole tree, so that one side can move what the other side changes.
import { sameItems } from '../../same-items.ts';
import type { Layer } from '../layers.ts';
import type { SceneObject } from '../objects.ts';
import { type Cursor, type MergeValue, otherSide } from './cursor.ts';
import { mergeOrder } from './order.ts';
import { groupBy, isEqual, mapVersions } from './plain-data.ts';
import { atLayer, atObject } from './subjects.ts';
import { contentsOf, isLayer, ROOT, type Tree, type TreeNode, treeOf, withContents } from './tree-nodes.ts';
import type { Side, Versions } from './types.ts';
import { mergeWhole } from './whole.ts';

type Trees = Versions<Tree>;
type Merged = Map<string, { own: Layer | SceneObject; parent: string; at: Cursor }>;

function atNode(at: Cursor, { element, offset }: TreeNode): Cursor {
  return isLayer(element) ? atLayer(at, element, offset) : atObject(at, element, offset);
}

function isUnchanged(before: TreeNode | undefined, after: TreeNode): boolean {
  return before?.parent === after.parent && isEqual(before.own, after.own);
}

/** Adds the nodes that only this side has, but for those that the other side deleted and this one left alone. */
function mergeOneSided(trees: Trees, side: Side, merged: Merged, at: Cursor): void {
  const [{ nodes }, other] = [trees[side], trees[otherSide(side)].nodes];
  const inBase = (key: string) => trees.base?.nodes.get(key);
  const isOneSided = (key: string) => key !== ROOT && !other.has(key);
  /** Whether the node needs its deleted parent. One that the other side has moved out of it does not. */
  const holdsWork = (key: string): boolean => {
    const node = nodes.get(key);
    if (!node || !isOneSided(key)) return merged.get(key)?.parent === node?.parent;
    return !isUnchanged(inBase(key), node) || node.children.some(holdsWork);
  };
  for (const [key, node] of nodes) {
    if (!isOneSided(key)) continue;
    const here = atNode(at, node);
    const wentWithParent = isOneSided(node.parent) && inBase(node.parent) !== undefined;
    // A layer that is kept keeps all its objects. A group keeps only the layers that changed.
    const staysWithLayer = wentWithParent && !isLayer(node.element) && merged.has(node.parent);
    const isKept = staysWithLayer || holdsWork(key);
    if (isKept) merged.set(key, { own: node.own, parent: node.parent, at: here });
    if (!inBase(key)) {
      const cameWithParent = isOneSided(node.parent) && !wentWithParent;
      if (side === 'theirs' && !cameWithParent) here.took('added');
    } else if (isKept) {
      if (!staysWithLayer) here.keptThoughDeleted(side);
    } else if (side === 'ours' && (!wentWithParent || merged.has(node.parent))) here.took('removed');
  }
}

/** Each side may have moved one group into the other. Such groups go back to where ours has them. */
function breakCycles(trees: Trees, merged: Merged): void {
  for (const [start, first] of merged) {
    if (!('layers' in first.own)) continue;
    const chain: string[] = [];
    let key = start;
    for (; key !== ROOT && !chain.includes(key); key = merged.get(key)?.parent ?? ROOT) chain.push(key);
    if (key === ROOT) continue;
    for (const member of chain.slice(chain.indexOf(key))) {
      const [node, parent = ROOT] = [merged.get(member), trees.ours.nodes.get(member)?.parent];
      if (!node || node.parent === parent) continue;
      node.parent = parent;
      node.at.note('conflict', `${node.at.title} was not moved, since it would then lie inside itself.`);
      if (!merged.has(parent)) node.parent = ROOT;
      breakCycles(trees, merged);
      return;
    }
  }
}

function buildTree(trees: Trees, merged: Merged, at: Cursor): Layer[] {
  const childrenByParent = groupBy(merged.keys(), (key) => merged.get(key)?.parent ?? ROOT);
  const buildChildren = (parent: string, atList: Cursor): (Layer | SceneObject)[] => {
    const children = new Set(childrenByParent.get(parent));
    const orders = mapVersions(trees, ({ nodes, top }) =>
      parent === ROOT ? top : (nodes.get(parent)?.children ?? []),
    );
    const ordered = mergeOrder(orders, (key) => children.has(key), atList);
    return [...new Set([...ordered, ...children])].flatMap(build);
  };
  const build = (key: string): Layer | SceneObject | [] => {
    const node = merged.get(key);
    if (!node || !('layers' in node.own || 'objects' in node.own)) return node?.own ?? [];
    const contents = buildChildren(key, node.at.field('layers' in node.own ? 'layers' : 'objects'));
    const ours = trees.ours.nodes.get(key);
    const isOurs = ours?.own === node.own && sameItems(contents, contentsOf(ours.element));
    return isOurs ? ours.element : withContents(node.own, contents);
  };
  return buildChildren(ROOT, at).filter(isLayer);
}

export function mergeLayers(layers: Versions<Layer[]>, at: Cursor, mergeValue: MergeValue): Layer[] {
  const trees = mapVersions(layers, treeOf);
  const merged: Merged = new Map();
  const nameOf = (key: string) => (trees.ours.nodes.get(key) ?? trees.theirs.nodes.get(key))?.own.name;
  for (const [key, ours] of trees.ours.nodes) {
    const [base, theirs] = [trees.base?.nodes.get(key), trees.theirs.nodes.get(key)];
    if (!theirs) continue;
    const here = atNode(at, isUnchanged(base, ours) ? theirs : ours);
    // A merge of two layers or two objects is one too.
    const own = mergeValue({ base: base?.own, ours: ours.own, theirs: theirs.own }, here) as Layer | SceneObject;
    const parents = { base: base?.parent, ours: ours.parent, theirs: theirs.parent };
    merged.set(key, {
      own,
      parent: mergeWhole(parents, here.field(isLayer(own) ? 'group' : 'layer'), nameOf),
      at: here,
    });
  }
  mergeOneSided(trees, 'ours', merged, at);
  mergeOneSided(trees, 'theirs', merged, at);
  breakCycles(trees, merged);
  const built = buildTree(trees, merged, at);
  return sameItems(built, layers.ours) ? layers.ours : built;
}
