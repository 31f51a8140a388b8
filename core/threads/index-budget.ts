// Chooses which route indexes and landmark tables a pack gets. docs/pack-format.md states the rule.
import type { BakedProject } from '../bake/mesh-data.ts';
import { InputError } from '../errors.ts';
import type { IndexEstimate } from '../navigation/hubs/estimate.ts';
import { usedImages } from '../pack/write.ts';

const MEBIBYTE = 2 ** 20;
/** About what a pack spends on a mesh for each of its edges. */
const BYTES_PER_EDGE = 8;

/** In bytes. `asked` is in MiB. */
export function indexBudgetOf(baked: BakedProject, asked?: number): number {
  if (asked !== undefined) {
    if (typeof asked === 'number' && asked >= 0) return asked * MEBIBYTE;
    throw new InputError(`The index budget must be a number of MiB, zero or more, not ${asked}.`);
  }
  if (baked.scenes.length === 1) return Infinity;
  const edges = baked.scenes.flatMap(({ meshes }) => meshes).reduce((sum, mesh) => sum + mesh.edgeTwin.length, 0);
  return usedImages(baked).reduce((sum, [, bytes]) => sum + bytes.length, BYTES_PER_EDGE * edges);
}

/**
 * Search time saved for each byte. Either kind of index saves about half of a search or more, and a search takes time in
 * proportion to its graph's nodes. A scene is also taken to get queries in that proportion.
 */
const worthOf = ({ nodes, bytes }: IndexEstimate) => nodes ** 2 / bytes;

/**
 * Takes the candidates by falling worth, and skips each whose estimate is more than is left. `build` gets as many at a
 * time as are sure to be taken, and returns the bytes that they really take. All that is built is kept.
 *
 * A candidate's worth depends on its own scene alone, so a change to one scene only moves the point where the budget ends.
 */
export async function spendBudget<Candidate extends IndexEstimate>(
  budget: number,
  candidates: readonly Candidate[],
  build: (batch: Candidate[]) => Promise<number>,
): Promise<void> {
  let left = budget;
  let batch: Candidate[] = [];
  let reserved = 0;
  for (const candidate of candidates.toSorted((a, b) => worthOf(b) - worthOf(a))) {
    if (candidate.bytes > left) continue;
    if (reserved + candidate.bytes > left) {
      left -= await build(batch);
      [batch, reserved] = [[], 0];
      if (candidate.bytes > left) continue;
    }
    batch.push(candidate);
    reserved += candidate.bytes;
  }
  await build(batch);
}
