// Every edit of a type or an enum. One that would drop values lists them first, and asks.
import { counted } from '../../../core/formats/text.ts';
import { scenesAndPrefabs } from '../../../core/scene/edits/scenes.ts';
import { findObject } from '../../../core/scene/find-object.ts';
import { changeObjectType } from '../../../core/scene/object-types/edits.ts';
import type { ObjectType } from '../../../core/scene/object-types/object-type.ts';
import type { Loss, Redefined } from '../../../core/scene/object-types/redefine.ts';
import type { Project } from '../../../core/scene/project.ts';
import { withFields } from '../../../core/scene/sharing.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { objectTitle } from '../../kernel/document/object-names.ts';
import { tryEdit } from '../../kernel/document/try-edit.ts';
import type { Editor } from '../../kernel/editor.ts';
import { currentProject } from '../../kernel/view/current.ts';

const MAX_LISTED = 8;
const LONGEST_VALUES = 60;

function describe(project: Project, { type, object, field, values }: Loss): string {
  const scene = object && scenesAndPrefabs(project).find((each) => findObject(each, object.id)?.object === object);
  const owner = object ? `${objectTitle(object)} in ${scene ? scene.name : 'a stamp'}` : `The default of ${type.name}`;
  const text = values.join(', ');
  return `${owner}, ${field}: ${text.length > LONGEST_VALUES ? `${text.slice(0, LONGEST_VALUES)}…` : text}`;
}

export function lossLines(project: Project, losses: readonly Loss[]): string[] {
  const lines = new Set(losses.slice(0, MAX_LISTED).map((loss) => describe(project, loss)));
  return [...lines, ...(losses.length > MAX_LISTED ? [`And ${losses.length - MAX_LISTED} more`] : [])];
}

export const lossSummary = (losses: readonly Loss[]) =>
  `${counted(
    losses.reduce((sum, { values }) => sum + values.length, 0),
    'value',
  )} would be lost:`;

export async function editDefinitions(
  editor: Editor,
  label: string,
  change: (project: Project) => Redefined,
): Promise<void> {
  let losses: Loss[] = [];
  tryEdit(editor, label, (project) => {
    const changed = change(project);
    losses = changed.losses;
    return losses.length ? project : changed.project;
  });
  if (!losses.length) return;
  const items = lossLines(currentProject(editor), losses);
  const answer = await askChoice(editor, { title: `${label}?`, message: lossSummary(losses), items, danger: label });
  if (answer) tryEdit(editor, label, (project) => change(project).project);
}

/** Undefined removes a setting. */
export type SetType = (label: string, fields: Partial<ObjectType>) => void;

export const typeSetter =
  (editor: Editor, id: number): SetType =>
  (label, fields) =>
    void editDefinitions(editor, label, (project) => changeObjectType(project, id, (type) => withFields(type, fields)));
