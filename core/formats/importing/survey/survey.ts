import type { Project, Scene } from '../../../scene/project.ts';
import { type Content, contentsOf } from './contents.ts';
import { type Sighting, sightingsIn } from './sightings.ts';

/** What imported maps hold. Rules can be tried on it without reading the maps again. */
export interface Survey {
  scenes: readonly Scene[];
  sightings: readonly Sighting[];
  contents: readonly Content[];
}

export function surveyOf(project: Project): Survey {
  const sightings = sightingsIn(project);
  return { scenes: project.scenes, sightings, contents: contentsOf(sightings) };
}
