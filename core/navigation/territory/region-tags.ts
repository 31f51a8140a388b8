import type { Region } from '../../bake/nav-mesh.ts';
import type { Box } from '../../geometry/box.ts';
import type { CostField } from '../ground/cost-field.ts';
import { snapReach } from '../ground/snap.ts';
import { regionOfSpot, type Spot } from '../ground/spot.ts';
import type { Item } from '../world/features.ts';
import { Placements } from './placements.ts';
import type { Follower, Territory } from './territory.ts';

interface Contents {
  /** A bit for each tag of any item in the region, and one for its area type. */
  mask: bigint;
  items: { item: Item; spot: Spot; mask: bigint }[];
}

/** Which items lie in each region of a territory, with their tags as bit masks. */
class RegionTags implements Follower {
  private readonly places: Placements<Item, Spot[]>;
  private bits = new Map<string, bigint>();
  private contents = new Map<Region, Contents>();
  private revisions = [-1, -1];

  constructor(private readonly territory: Territory) {
    this.places = new Placements(
      (item) => [item],
      ({ x, y }) => territory.snap({ x, y }),
    );
    territory.followers.push(this);
  }

  groundChanged(field: CostField, boxes: readonly Box[]): void {
    this.places.forgetNear(boxes, snapReach(field) + 1);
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
    const { world, revision } = this.territory;
    if (this.revisions[0] === revision && this.revisions[1] === world.itemRevision) return;
    this.revisions = [revision, world.itemRevision];
    this.bits = new Map();
    this.contents = new Map();
    const areaMasks = new Map(world.project.areaTypes.map(({ id, name }) => [id, this.maskOf([name])]));
    for (const [item, spots] of this.places.placeAll(world.features.items.values())) {
      for (const spot of spots) {
        const region = regionOfSpot(spot);
        const mask = this.maskOf(item.tags) | (areaMasks.get(region.area) ?? 0n);
        const contents = this.contents.get(region) ?? { mask, items: [] };
        this.contents.set(region, contents);
        contents.mask |= mask;
        contents.items.push({ item, spot, mask });
      }
    }
  }
}

const tagsByTerritory = new WeakMap<Territory, RegionTags>();

export function regionTagsOf(territory: Territory): RegionTags {
  const tags = tagsByTerritory.get(territory) ?? new RegionTags(territory);
  tagsByTerritory.set(territory, tags);
  return tags;
}
