// Changes that another program, such as git, makes to the open project. They merge with the user's unsaved edits.

import { counted } from '../../../core/formats/text.ts';
import type { Reloaded } from '../../../core/protocol/calls.ts';
import { imagePaths, withImagePaths } from '../../../core/scene/images.ts';
import { type Conflict, isEqual, mergeProjects, type Side, sharedWith } from '../../../core/scene/merge/merge.ts';
import type { Project } from '../../../core/scene/project.ts';
import { askChoice } from '../../kernel/controls/ask-choice.tsx';
import { isDirty } from '../../kernel/document/document.ts';
import type { Editor } from '../../kernel/editor.ts';
import type { ProjectFiles } from '../../kernel/host/project-files.ts';
import { currentProject } from '../../kernel/view/current.ts';
import { defineViewSlice } from '../../kernel/view/view-slice.ts';
import { showMergeReport } from '../merge-report/index.ts';
import { currentFiles } from './activity.ts';
import { askConflicts } from './dialogs/ask-conflicts.tsx';
import { gestureEnd } from './gesture-end.ts';
import { followSources } from './sources.ts';

export const UNREADABLE_CHANGES = 'The changes on disk could not be read';
const SIDE_NAMES = { ours: 'your version', theirs: 'the version on disk' };

/** The document just before and just after the latest merge. */
const latestMerge = defineViewSlice<{ versions: { before: Project; after: Project } | null }>(
  { versions: null },
  { withProject: ['versions'] },
);

/** By project, the merge that runs or waits last. */
const queues = new WeakMap<ProjectFiles, Promise<unknown>>();

const keyOf = ({ what, place }: Conflict) => `${what} ${place.scene} ${place.layer} ${place.object}`;

function ourProject(editor: Editor, { movedImages }: Reloaded): Project {
  const moved = new Map(movedImages);
  return moved.size
    ? withImagePaths(currentProject(editor), (path) => moved.get(path) ?? path)
    : currentProject(editor);
}

/** Restored work has no base to compare with, if the files have changed since the crash. */
async function agreesToKeepBoth(editor: Editor): Promise<boolean> {
  const choice = await askChoice(editor, {
    title: 'The project has changed on disk',
    message:
      'It changed after this work was backed up. A merge keeps both versions of each layer or object that differs.',
    cancel: 'Not now',
    primary: 'Merge',
  });
  return choice === 'primary';
}

async function readAndMerge(editor: Editor, files: ProjectFiles): Promise<boolean> {
  const { document } = editor;
  const isOpen = () => editor.session.getState().files === files;
  if (!isOpen()) return false;
  const read = await files.reload();
  if (!isOpen()) return false;
  if (!read.hasChanged) {
    files.onDisk ??= sharedWith(currentProject(editor), read.project);
    return true;
  }
  const base = files.onDisk;
  const theirs = sharedWith(base ?? currentProject(editor), read.project);
  if (!base && !(await agreesToKeepBoth(editor))) return false;

  const answers = new Map<string, Side>();
  // The user may edit or save during any wait, so each round looks at the document anew.
  while (isOpen() && files.onDisk === base) {
    if (document.getState().gesture) {
      await gestureEnd(editor);
      continue;
    }
    const unanswered: Conflict[] = [];
    const prefer = (conflict: Conflict) => {
      if (!answers.has(keyOf(conflict))) unanswered.push(conflict);
      return answers.get(keyOf(conflict)) ?? 'ours';
    };
    const before = ourProject(editor, read);
    const { project, changes } = mergeProjects(base, before, theirs, { prefer, sideNames: SIDE_NAMES });
    if (unanswered.length) {
      const sides = await askConflicts(editor, unanswered);
      if (!sides) return false;
      for (const [index, conflict] of unanswered.entries()) answers.set(keyOf(conflict), sides[index]);
      continue;
    }
    const accepted = files.acceptReload(theirs);
    document.takeOutsideChanges(project, { saved: isEqual(project, theirs) });
    if (changes.length) latestMerge(editor).setState({ versions: { before, after: project } });
    showMergeReport(editor, 'Changes from disk', changes, read.warnings);
    await accepted;
    return true;
  }
  return false;
}

/** Resolves to whether the document now has all that is on disk. If it has not, the next save asks first. */
export function mergeFromDisk(editor: Editor, files = currentFiles(editor)): Promise<boolean> {
  const merge = async () => {
    const base = files.onDisk;
    const isMerged = await readAndMerge(editor, files).catch((error) => {
      editor.notices.fail(UNREADABLE_CHANGES, error);
      return null;
    });
    const isDeclined = isMerged === false && editor.session.getState().files === files && files.onDisk === base;
    if (isDeclined) editor.document.markUnsaved();
    return isMerged === true;
  };
  // `git pull` writes files one by one, so more may change while they are read.
  const queued = (queues.get(files) ?? Promise.resolve()).then(merge);
  queues.set(files, queued);
  return queued;
}

export const canTakeBack = (editor: Editor) => latestMerge(editor).getState().versions !== null;

/** Undo never reverts what came from disk. This does, for when a program has replaced good files with bad ones. */
export async function takeBackDiskChanges(editor: Editor): Promise<void> {
  const { versions } = latestMerge(editor).getState();
  if (!versions) return;
  const takenBack = (project: Project) => mergeProjects(versions.after, project, versions.before);
  const { changes } = takenBack(currentProject(editor));
  const message = `This makes ${counted(changes.length, 'change')}. Your next save then replaces the work that came from disk.`;
  if (!(await askChoice(editor, { title: 'Take back the changes from disk?', message, danger: 'Take back' }))) return;
  editor.document.edit('Take back the changes from disk', (project) => takenBack(project).project);
  showMergeReport(editor, 'Taken back', changes);
}

/** After the host has restarted, looks at all that may have changed while it was away. */
function catchUp(editor: Editor, files: ProjectFiles): void {
  const project = currentProject(editor);
  editor.notices.show('success', 'Connected to Polku again');
  for (const path of imagePaths(project)) if (editor.images.peek(path)) void editor.images.reload(path);
  // A new tab may have restored or discarded this page's backup.
  if (isDirty(editor.document.getState())) files.keepRecovery(project).catch(() => {});
  if (!files.untitled) void mergeFromDisk(editor, files);
  if (project.source?.record) void followSources(editor, files);
}

/** Follows changes that other programs make to the open project, its images and its sources. */
export function followDisk(editor: Editor): void {
  editor.document.subscribe(({ project, firstRevision, savedRevision }, before) => {
    const { files } = editor.session.getState();
    if (firstRevision === before.firstRevision || !files || files.untitled) return;
    if (savedRevision === null) void mergeFromDisk(editor, files);
    else files.onDisk = project;
    // With no record there is no telling whether a source has changed, and an update would list Polku's own work.
    if (project.source?.record) void followSources(editor, files);
  });
  editor.session.subscribe(({ files }, before) => {
    if (!files || files === before.files) return;
    void files.watch((event) => {
      if (event.kind === 'reopened') catchUp(editor, files);
      if (event.kind === 'image-changed') void editor.images.reload(event.path);
      if (event.kind === 'source-changed') void followSources(editor, files);
      if (event.kind === 'project-changed') void mergeFromDisk(editor, files);
    });
  });
}
