// The behaviour and the decision tree that are open, and edits of the NPC rules.
import { changeRules } from '../../../core/scene/edits/npc-names.ts';
import { type NpcRules, npcRulesOf } from '../../../core/scene/npcs/behaviours.ts';
import type { Project } from '../../../core/scene/project.ts';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import { showPanel } from '../../kernel/panel.ts';
import { currentProject, type Workbench } from '../../kernel/view/current.ts';
import { type GraphChoice, npcView } from './view.ts';

export const currentRules = (bench: Workbench) => npcRulesOf(currentProject(bench));

/** Both are -1 when there is none. */
export const behaviourIndex = (bench: Workbench) =>
  Math.min(npcView(bench).getState().behaviourIndex, currentRules(bench).behaviours.length - 1);
export const treeIndex = (bench: Workbench) =>
  Math.min(npcView(bench).getState().treeIndex, currentRules(bench).decisionTrees.length - 1);

export function chooseInGraph(bench: Workbench, graphChoice: GraphChoice): void {
  npcView(bench).setState({ graphChoice });
  showPanel(bench, { id: 'details', slot: 'right-bottom' });
}

export function openBehaviour(bench: Workbench, name: string): void {
  const index = currentRules(bench).behaviours.findIndex((each) => each.name === name);
  if (index < 0) return;
  npcView(bench).setState({ behaviourIndex: index, graphChoice: { kind: 'behaviour' } });
  showPanel(bench, { id: 'behaviours', slot: 'dock' });
}

/** Updates the rest of the project to match an edit, in the same undo step. It may throw to refuse the edit. */
export type Sequel = (project: Project) => Project;

export function editRules(
  bench: Workbench,
  label: string,
  change: (rules: NpcRules) => Partial<NpcRules>,
  sequel?: Sequel,
) {
  tryEdit(bench, label, (project) => {
    const changed = changeRules(project, change);
    return sequel?.(changed) ?? changed;
  });
}

export type ListName = Exclude<keyof NpcRules, 'daySeconds' | 'startHour'>;
export type Edit<Part> = (label: string, change: (part: Part) => Part, sequel?: Sequel) => void;

/** Edits one element of a list of the rules. */
export function editorOf<Name extends ListName>(
  bench: Workbench,
  list: Name,
  index: number,
): Edit<NpcRules[Name][number]> {
  return (label, change, sequel) =>
    editRules(
      bench,
      label,
      (rules) => ({ [list]: rules[list].map((each, at) => (at === index ? change(each) : each)) }),
      sequel,
    );
}
