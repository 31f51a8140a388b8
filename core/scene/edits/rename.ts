// A rename changes one label and no reference. Names that are still looked up are first bound to what they mean.

import { literal } from '../import-rules.ts';
import type { Project } from '../project.ts';
import { elementsOf } from '../references/elements.ts';
import { bindNames } from '../references/names.ts';
import { ELEMENT_NOUNS, type ElementKind, type Named } from '../references/reference.ts';
import { replaceWord, wordUses } from '../references/words.ts';
import { elementWithId, renamed } from './names.ts';
import { changeRules } from './npc-rules.ts';
import { changeObjects } from './objects.ts';
import { changeScene } from './scenes.ts';

/** An item has its area type's name as a tag, and the rules of an import give area types by name. */
export function withAreaName(project: Project, oldName: string, name: string): Project {
  const isItemTag = wordUses(project, 'tag').some(({ word, holder }) => word === oldName && holder.kind === 'object');
  const tagged = isItemTag ? project : replaceWord(project, 'tag', oldName, name);
  if (!project.source) return tagged;
  const isOldName = (text: unknown) => String(text).toLowerCase() === literal(oldName).toLowerCase();
  const rules = project.source.rules.map((rule) => {
    const naming = ['area', 'fromArea', 'toArea'].filter((key) => key in rule && isOldName(rule[key]));
    return { ...rule, ...Object.fromEntries(naming.map((key) => [key, literal(name)])) };
  });
  return { ...tagged, source: { ...project.source, rules } };
}

/** Throws an InputError for a name that is blank or taken. */
export function renameElement(
  project: Project,
  kind: Exclude<ElementKind, 'state'>,
  id: number,
  name: string,
): Project {
  const noun = ELEMENT_NOUNS[kind];
  if (kind === 'behaviour' || kind === 'decisionTree' || kind === 'unit' || kind === 'faction') {
    return changeRules(bindNames(project), (rules) => ({
      [`${kind}s`]: renamed<Named>(rules[`${kind}s`], id, name, noun),
    }));
  }
  const oldName = elementWithId(elementsOf(project, kind), id, noun).name;
  if (oldName === name) return project;
  const bound = bindNames(project);
  const changed = { ...bound, [`${kind}s`]: renamed(elementsOf(bound, kind), id, name, noun) };
  return kind === 'areaType' ? withAreaName(changed, oldName, name) : changed;
}

export function renameState(project: Project, behaviourId: number, stateId: number, name: string): Project {
  return changeRules(bindNames(project), ({ behaviours }) => ({
    behaviours: behaviours.map((each) =>
      each.id === behaviourId ? { ...each, states: renamed(each.states, stateId, name, 'state') } : each,
    ),
  }));
}

/** Objects may share a name, or have none. */
export function renameObjects(project: Project, sceneId: number, ids: Iterable<number>, name: string): Project {
  return changeScene(bindNames(project), sceneId, (scene) =>
    changeObjects(scene, ids, (object) => (object.name === name ? object : { ...object, name })),
  );
}
