import { wrap } from 'comlink';
import type { Project } from '../../../../core/scene/project.ts';
import type { SimulationReport, Simulator } from './simulator.ts';

export interface SimulatorThread {
  advance(sceneId: number): Promise<SimulationReport>;
  end(): void;
}

/** Each simulation has its own worker, so that it delays no query and can be stopped at once. */
export function startSimulatorThread(project: Project): SimulatorThread {
  const thread = new Worker(new URL('./traffic.worker.ts', import.meta.url), { type: 'module' });
  const simulator = wrap<Simulator>(thread);
  const failure = new Promise<never>((_, reject) => {
    thread.onerror = ({ message }) => reject(new Error(message || 'Its worker did not start. Save, then reload.'));
  });
  const begun = simulator.begin(project);
  return {
    advance: (sceneId) => Promise.race([failure, begun.then(() => simulator.advance(sceneId))]),
    end: () => thread.terminate(),
  };
}
