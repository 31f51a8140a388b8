// Where NPCs walk and where they wait.
import { distance } from '../../geometry/point.ts';
import { LiveProject } from '../../runtime/live-project.ts';
import type { Project, Scene } from '../../scene/project.ts';
import type { Npc } from '../../simulation/types.ts';
import type { Sliced } from '../../sliced.ts';
import { addWait, addWalk, type HeatMap, newHeatMap } from './heat-map.ts';

/** In tiles a second. A body that is slower than this is waiting, even if a crowd nudges it about. */
const SLOWEST_WALK = 0.25;
/** In tiles. A longer move between two looks is a teleport, or the leap of a distant NPC. */
const LONGEST_STEP = 3;
/** In simulated seconds, between two looks at the NPCs. */
const LOOK_SECONDS = 0.1;

/** Riders count too, but only through their carriers. */
export type Sighting = Pick<Npc, 'id' | 'scene' | 'position' | 'radius'> & { carrier: unknown };

export interface Traffic {
  /** By scene id, for the scenes in which an NPC has been. */
  maps: Map<number, HeatMap>;
  /** How long it has been recorded for. */
  seconds: number;
}

export class TrafficRecorder {
  readonly traffic: Traffic = { maps: new Map(), seconds: 0 };
  private last = new Map<number, Pick<Sighting, 'scene' | 'position'>>();

  /** `seconds` have passed since the last call. */
  record(scenes: readonly Scene[], npcs: readonly Sighting[], seconds: number): void {
    const { last, traffic } = this;
    const byName = new Map(scenes.map((scene) => [scene.name, scene]));
    this.last = new Map();
    traffic.seconds += seconds;
    for (const { id, scene: name, position, radius, carrier } of npcs) {
      const [scene, before] = [byName.get(name), last.get(id)];
      if (!scene || carrier !== null) continue;
      this.last.set(id, { scene: name, position });
      if (!seconds || before?.scene !== name) continue;
      const map = traffic.maps.get(scene.id) ?? newHeatMap(scene);
      traffic.maps.set(scene.id, map);
      const tiles = distance(before.position, position) / Math.max(scene.tileWidth, scene.tileHeight);
      if (tiles < SLOWEST_WALK * seconds) addWait(map, position, radius, seconds);
      else if (tiles <= LONGEST_STEP) addWalk(map, before.position, position, radius);
    }
  }
}

/** Plays the project as Play does, from its start, with nobody at the controls. */
export function* simulateTraffic(project: Project, seconds: number, recorder: TrafficRecorder): Sliced<void> {
  const simulation = new LiveProject(project).scene().createSimulation();
  recorder.record(project.scenes, simulation.npcs, 0);
  const looks = Math.round(seconds / LOOK_SECONDS);
  for (let look = 1; look <= looks; look++) {
    simulation.step(LOOK_SECONDS);
    recorder.record(project.scenes, simulation.npcs, LOOK_SECONDS);
    yield look / looks;
  }
}
