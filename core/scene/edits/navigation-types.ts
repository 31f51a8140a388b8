// Removing agent types, area types and surfaces. Whatever used one passes to its replacement.
import { InputError } from '../../errors.ts';
import { mapLayers } from '../layers.ts';
import type { SceneObject } from '../objects.ts';
import type { Project, Replacement } from '../project.ts';
import { bindNames } from '../references/names.ts';
import { ELEMENT_NOUNS, type Named } from '../references/reference.ts';
import { followReplacements } from '../references/replacements.ts';
import { mapReferences } from '../references/walk.ts';
import { mapShared, withFields } from '../sharing.ts';
import { elementWithId } from './names.ts';
import { withAreaName } from './rename.ts';
import { changeEveryScene } from './scenes.ts';

/** An object that gives no agent type means the first, which may be about to change. */
function withAgentsGiven(project: Project): Project {
  const given = (object: SceneObject) =>
    'agent' in object.role && object.role.agent === ''
      ? { ...object, role: { ...object.role, agent: project.agentTypes[0].id } }
      : object;
  return changeEveryScene(project, (scene) => {
    const layers = mapLayers(scene.layers, (layer) =>
      layer.kind === 'objects' ? withFields(layer, { objects: mapShared(layer.objects, given) }) : layer,
    );
    return withFields(scene, { layers });
  });
}

export function replaceElement(project: Project, kind: Replacement['kind'], id: number, by: number): Project {
  const noun = ELEMENT_NOUNS[kind];
  if (id === by) throw new InputError(`Another ${noun} must take the place of the one that is deleted.`);
  const list: Named[] = project[`${kind}s`];
  const [gone, replacement] = [elementWithId(list, id, noun), elementWithId(list, by, noun)];
  const changesFirstAgent = kind === 'agentType' && gone === list[0] && replacement !== list[1];
  const bound = bindNames(changesFirstAgent ? withAgentsGiven(project) : project);
  const without: Project = {
    ...bound,
    [`${kind}s`]: bound[`${kind}s`].filter((element) => element.id !== id),
    replacements: [...(project.replacements ?? []), { kind, id, by }],
  };
  const followed = mapReferences(without, followReplacements(without));
  return kind === 'areaType' ? withAreaName(followed, gone.name, replacement.name) : followed;
}
