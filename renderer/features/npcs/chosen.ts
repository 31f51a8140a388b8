// The behaviour and the decision tree that are open, and edits of the NPC rules.

import { changeRules } from '../../../core/scene/edits/npc-rules.ts';
import { type NpcRules, npcRulesOf } from '../../../core/scene/npcs/behaviours.ts';
import type { Project } from '../../../core/scene/project.ts';
import { type Reference, refersTo } from '../../../core/scene/references/reference.ts';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import { showPanel } from '../../kernel/panel.ts';
import { currentProject, type EditorStores } from '../../kernel/view/current.ts';
import { type GraphChoice, npcView } from './view.ts';

export const currentRules = (editor: EditorStores) => npcRulesOf(currentProject(editor));

/** Both are -1 when there is none. */
export const behaviourIndex = (editor: EditorStores) =>
  Math.min(npcView(editor).getState().behaviourIndex, currentRules(editor).behaviours.length - 1);
export const treeIndex = (editor: EditorStores) =>
  Math.min(npcView(editor).getState().treeIndex, currentRules(editor).decisionTrees.length - 1);

export function chooseInGraph(editor: EditorStores, graphChoice: GraphChoice): void {
  npcView(editor).setState({ graphChoice });
  showPanel(editor, { id: 'details', slot: 'right-bottom' });
}

export function openBehaviour(editor: EditorStores, behaviour: Reference): void {
  const index = currentRules(editor).behaviours.findIndex((each) => refersTo(behaviour, each));
  if (index < 0) return;
  npcView(editor).setState({ behaviourIndex: index, graphChoice: { kind: 'behaviour' } });
  showPanel(editor, { id: 'behaviours', slot: 'dock' });
}

/** Updates the rest of the project to match an edit, in the same undo step. It may throw to refuse the edit. */
export type FollowUp = (project: Project) => Project;

export function editRules(
  editor: EditorStores,
  label: string,
  change: (rules: NpcRules) => Partial<NpcRules>,
  followUp?: FollowUp,
) {
  tryEdit(editor, label, (project) => {
    const changed = changeRules(project, change);
    return followUp?.(changed) ?? changed;
  });
}

export type ListName = Exclude<keyof NpcRules, 'daySeconds' | 'startHour'>;
export type Edit<Part> = (label: string, change: (part: Part) => Part, followUp?: FollowUp) => void;

/** Edits one element of a list of the rules. */
export function editorOf<Name extends ListName>(
  editor: EditorStores,
  list: Name,
  index: number,
): Edit<NpcRules[Name][number]> {
  return (label, change, followUp) =>
    editRules(
      editor,
      label,
      (rules) => ({ [list]: rules[list].map((each, at) => (at === index ? change(each) : each)) }),
      followUp,
    );
}
