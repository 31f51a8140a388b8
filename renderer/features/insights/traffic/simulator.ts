import { simulateTraffic, type Traffic, TrafficRecorder } from '../../../../core/insights/traffic/traffic.ts';
import type { Project } from '../../../../core/scene/project.ts';
import type { Sliced } from '../../../../core/sliced.ts';

export const SIMULATED_SECONDS = 600;
/** The page gets the heat so far this often. */
const REPORT_MILLISECONDS = 300;

export interface SimulationReport {
  /** With only the scene that was asked for, until it is done. A whole game's maps are slow to copy. */
  traffic: Traffic;
  isDone: boolean;
}

export type Simulator = ReturnType<typeof createSimulator>;

/** The worker's side. */
export function createSimulator() {
  const recorder = new TrafficRecorder();
  let work: Sliced<void> | undefined;
  return {
    begin(project: Project): void {
      work = simulateTraffic(project, SIMULATED_SECONDS, recorder);
    },
    advance(sceneId: number): SimulationReport {
      const { traffic } = recorder;
      for (const deadline = performance.now() + REPORT_MILLISECONDS; performance.now() < deadline; ) {
        if (work?.next().done ?? true) return { traffic, isDone: true };
      }
      const maps = new Map([...traffic.maps].filter(([id]) => id === sceneId));
      return { traffic: { ...traffic, maps }, isDone: false };
    },
  };
}
