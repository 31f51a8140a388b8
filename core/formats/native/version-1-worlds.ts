// Version 1 kept a scene's place in its world among the unused data of its import.
import type { Project, Scene } from '../../scene/project.ts';
import { withFields } from '../../scene/sharing.ts';
import { withLevelPosition } from '../ldtk/world.ts';
import { stemOf } from '../paths.ts';
import { isRecord } from '../syntax/record.ts';

function withTiledPosition(scene: Scene, world: string): Scene {
  const { tiledNotes, ...others } = scene.foreign ?? {};
  if (!isRecord(tiledNotes)) return scene;
  const { world: place, ...notes } = tiledNotes;
  if (!isRecord(place) || typeof place.x !== 'number' || typeof place.y !== 'number') return scene;
  const foreign = Object.keys(notes).length ? { ...others, tiledNotes: notes } : others;
  return withFields(scene, {
    worldPosition: { world, x: place.x, y: place.y, depth: 0 },
    foreign: Object.keys(foreign).length ? foreign : undefined,
  });
}

/** The world gets the name that a new import of the source would give it. */
export function withWorldPositions(project: Project): Project {
  const [input] = project.source?.paths ?? [];
  const name = input === undefined ? project.name : stemOf(input);
  const place = (scene: Scene) => withLevelPosition(withTiledPosition(scene, name), project.foreign, name);
  return { ...project, scenes: project.scenes.map(place) };
}
