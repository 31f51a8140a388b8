import type { Region } from '../../bake/nav-mesh.ts';
import type { Box } from '../../geometry/box.ts';
import type { CostField } from '../ground/cost-field.ts';
import { type MeshPoint, regionOfMeshPoint } from '../ground/mesh-point.ts';
import { snapReach } from '../ground/snap.ts';
import type { Item } from '../nav-scene/features.ts';
import { SnapCache } from './snap-cache.ts';
import type { MeshListener, WalkableSpace } from './walkable-space.ts';

interface Contents {
  /** A bit for each tag of any item in the region, and one for its area type. */
  mask: bigint;
  items: { item: Item; meshPoint: MeshPoint; mask: bigint }[];
}

/** Which items lie in each region of a walkable space, with their tags as bit masks. */
class RegionTags implements MeshListener {
  private readonly snappedItems: SnapCache<Item, MeshPoint[]>;
  private bits = new Map<string, bigint>();
  private contents = new Map<Region, Contents>();
  private revisions = [-1, -1];

  constructor(private readonly space: WalkableSpace) {
    this.snappedItems = new SnapCache(
      (item) => [item],
      ({ x, y }) => space.snap({ x, y }),
    );
    space.listeners.push(this);
  }

  groundChanged(field: CostField, boxes: readonly Box[]): void {
    this.snappedItems.invalidateNear(boxes, snapReach(field) + 1);
  }

  /** Returns a function that lists a region's items with all the tags, or null if no item anywhere has them. */
  itemsWith(tags: readonly string[]): ((region: Region) => Contents['items']) | null {
    this.refresh();
    if (tags.some((tag) => !this.bits.has(tag))) return null;
    const wanted = this.maskOf(tags);
    const matches = ({ mask }: { mask: bigint }) => (mask & wanted) === wanted;
    return (region) => {
      const contents = this.contents.get(region);
      return contents && matches(contents) ? contents.items.filter(matches) : [];
    };
  }

  private maskOf(tags: readonly string[]): bigint {
    return tags.reduce((mask, tag) => {
      const bit = this.bits.get(tag) ?? 1n << BigInt(this.bits.size);
      this.bits.set(tag, bit);
      return mask | bit;
    }, 0n);
  }

  private refresh(): void {
    const { navScene, revision } = this.space;
    if (this.revisions[0] === revision && this.revisions[1] === navScene.itemRevision) return;
    this.revisions = [revision, navScene.itemRevision];
    this.bits = new Map();
    this.contents = new Map();
    const areaMasks = new Map(navScene.project.areaTypes.map(({ id, name }) => [id, this.maskOf([name])]));
    for (const [item, meshPoints] of this.snappedItems.snapAll(navScene.features.items.values())) {
      for (const meshPoint of meshPoints) {
        const region = regionOfMeshPoint(meshPoint);
        const mask = this.maskOf(item.tags) | (areaMasks.get(region.area) ?? 0n);
        const contents = this.contents.get(region) ?? { mask, items: [] };
        this.contents.set(region, contents);
        contents.mask |= mask;
        contents.items.push({ item, meshPoint, mask });
      }
    }
  }
}

const tagsByWalkableSpace = new WeakMap<WalkableSpace, RegionTags>();

export function regionTagsOf(space: WalkableSpace): RegionTags {
  const tags = tagsByWalkableSpace.get(space) ?? new RegionTags(space);
  tagsByWalkableSpace.set(space, tags);
  return tags;
}
