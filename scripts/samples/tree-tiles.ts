import { AUTUMN, BLOSSOM, LEAF, PINE } from './art/palette.ts';
import { type Picture, TILE } from './art/picture.ts';
import { broadleaf, conifer, TREE_FOOT, TREE_SIZE } from './art/trees.ts';
import { roundCollider, Sheet } from './sheet.ts';

/** A tree is one tile, larger than its cell, so that crowns overlap and only the trunk blocks. */
export function drawTrees() {
  const sheet = new Sheet(3, 'Trees', 4, TREE_SIZE);
  sheet.tileset.drawOffset = { x: TILE / 2 - TREE_FOOT.x, y: 0 };
  const tree = (picture: Picture) =>
    sheet.add(picture, { shapes: [roundCollider(TREE_FOOT.x, TREE_FOOT.y, 5)], foot: TREE_FOOT.y });
  const stamps = {
    oaks: [20, 18, 16].map((radius, seed) => tree(broadleaf(LEAF, radius, seed))),
    maple: tree(broadleaf(AUTUMN, 18, 5)),
    cherry: tree(broadleaf(BLOSSOM, 17, 8)),
    pines: [4, 4, 3].map((tiers, seed) => tree(conifer(PINE, tiers, seed))),
  };
  return { sheet, stamps };
}
