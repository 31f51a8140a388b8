import { loadPack } from 'polku/runtime';
import { seededRandom } from '../../core/random.ts';
import type { BenchMap } from '../maps/bench-map.ts';
import { centreOf, pick } from '../maps/grid.ts';
import { Laps } from '../measure/timing.ts';
import { NavcatMesh } from '../peers/navcat.ts';
import { RecastMesh } from '../peers/recast.ts';
import { CHUNK_TILES } from '../peers/voxel-input.ts';
import { packOf } from '../polku.ts';
import { figure, onAverage, times } from '../report.ts';
import type { Row } from './row.ts';

interface Edit {
  cell: number;
  isWall: boolean;
}

/** Each is walled up and then opened again. */
const CELLS = 50;

/** `setTile` only notes the change. The query after it pays for the rebake and the regions, and shows that they ran. */
async function polkuEditor({ file, grid, floor }: BenchMap): Promise<(edit: Edit) => void> {
  const scene = loadPack(await packOf(file)).scene();
  const [navigator, layer] = [scene.navigator(), scene.layers[0].name];
  const place = (cell: number) => [cell % grid.width, Math.floor(cell / grid.width)] as const;
  const [wall, ground] = [grid.blocked.indexOf(1), floor[0]].map((cell) => scene.tileAt(layer, ...place(cell)));
  return ({ cell, isWall }) => {
    scene.setTile(layer, ...place(cell), isWall ? wall : ground);
    const centre = centreOf(grid, cell);
    navigator.reachable(centre, centreOf(grid, floor[0]));
    if (isWall !== (navigator.areaAt(centre) === null)) throw new Error(`${file}: The mesh missed a changed tile.`);
  };
}

/** Only the cell's own chunk is rebaked, even where the change reaches into the next. */
function peerEditor(mesh: RecastMesh | NavcatMesh): (edit: Edit) => void {
  const { width, blocked } = mesh.ground.grid;
  return ({ cell, isWall }) => {
    blocked[cell] = Number(isWall);
    mesh.bakeChunk(Math.floor((cell % width) / CHUNK_TILES), Math.floor(cell / width / CHUNK_TILES));
  };
}

export const rebake: Row = {
  title: 'Rebake after one tile changes',
  async measure({ maps, clock, rounds, allPeers }) {
    const [lines, ratios]: [string[][], number[]] = [[], []];
    for (const map of maps) {
      const random = seededRandom(6);
      const cells = Array.from({ length: CELLS }, () => pick(map.floor, random));
      const edits = cells.flatMap((cell) => [true, false].map((isWall) => ({ cell, isWall })));
      const mesh = new RecastMesh(map);
      const entrants = [
        { name: 'Polku', edit: await polkuEditor(map) },
        { name: 'Recast', edit: peerEditor(mesh) },
        ...(allPeers ? [{ name: 'navcat', edit: peerEditor(new NavcatMesh(map)) }] : []),
      ].map((entrant) => ({ ...entrant, laps: new Laps(clock) }));
      for (let round = 0; round < rounds; round++) for (const { laps, edit } of entrants) laps.run(edits, edit);
      mesh.destroy();
      const [polku, recast] = entrants.map(({ laps }) => laps.mean);
      ratios.push(recast / polku);
      for (const { name, laps } of entrants) {
        lines.push([map.name, name, figure(laps.mean), figure(laps.percentile99), times(laps.mean / polku)]);
      }
    }
    const columns = ['map', 'baker', 'mean, ms', '99th percentile, ms', "time over Polku's"];
    return { columns, lines, verdicts: [onAverage(ratios, 3, "Recast's chunk")] };
  },
};
