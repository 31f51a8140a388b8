import { freeName } from '../../../core/scene/edits/names.ts';
import { newId } from '../../../core/scene/ids.ts';
import type { Decision } from '../../../core/scene/npcs/behaviours.ts';
import { condition } from '../../../core/scene/npcs/calls.ts';
import { currentProject, type EditorStores } from '../../kernel/view/current.ts';
import {
  activityNames,
  chooseInGraph,
  currentRules,
  type DecisionPath,
  editorOf,
  editRules,
  npcView,
  treeIndex,
} from '../npcs/index.ts';

export function decisionAt(root: Decision, [branch, ...rest]: DecisionPath): Decision | null {
  if (!branch) return root;
  return root.kind === 'question' ? decisionAt(root[branch], rest) : null;
}

function changeAt(root: Decision, [branch, ...rest]: DecisionPath, change: (decision: Decision) => Decision): Decision {
  if (!branch) return change(root);
  return root.kind === 'question' ? { ...root, [branch]: changeAt(root[branch], rest, change) } : root;
}

export function editDecision(editor: EditorStores, path: DecisionPath) {
  const edit = editorOf(editor, 'decisionTrees', treeIndex(editor));
  return (label: string, change: (decision: Decision) => Decision) =>
    edit(label, (tree) => ({ ...tree, root: changeAt(tree.root, path, change) }));
}

function newActivity(editor: EditorStores, unlike?: Decision): Decision {
  const offered = activityNames(currentProject(editor));
  const other = offered.find((name) => unlike?.kind !== 'activity' || name !== unlike.activity);
  return { kind: 'activity', activity: other ?? offered.at(0) ?? 'rest', seconds: 10 };
}

export function addTree(editor: EditorStores): void {
  const { decisionTrees } = currentRules(editor);
  const tree = { id: newId(decisionTrees), name: freeName(decisionTrees, 'New routine'), root: newActivity(editor) };
  editRules(editor, 'Add decision tree', () => ({ decisionTrees: [...decisionTrees, tree] }));
  npcView(editor).setState({ treeIndex: decisionTrees.length });
  chooseInGraph(editor, { kind: 'tree' });
}

/** Inserts a question. The node that was there becomes its "no" branch. */
export function askFirst(editor: EditorStores, path: DecisionPath): void {
  editDecision(editor, path)('Add question', (no) => ({
    kind: 'question',
    conditions: [condition('timeOfDay')],
    yes: newActivity(editor, no),
    no,
  }));
  chooseInGraph(editor, { kind: 'decision', path });
}

/** Deletes a branch and the question that led to it. The other branch takes the question's place. */
export function deleteBranch(editor: EditorStores, path: DecisionPath): void {
  if (!path.length) return;
  const [parent, kept] = [path.slice(0, -1), path.at(-1) === 'yes' ? 'no' : 'yes'] as const;
  editDecision(editor, parent)('Delete branch', (each) => (each.kind === 'question' ? each[kept] : each));
  chooseInGraph(editor, { kind: 'decision', path: parent });
}

export function deleteChosenBranch(editor: EditorStores): void {
  const { graphChoice: choice } = npcView(editor).getState();
  const tree = currentRules(editor).decisionTrees[treeIndex(editor)];
  if (tree && choice.kind === 'decision' && decisionAt(tree.root, choice.path)) deleteBranch(editor, choice.path);
}
