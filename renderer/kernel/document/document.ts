import { createStore } from 'zustand/vanilla';
import { applyDelta, type Delta, deltaBetween } from '../../../core/protocol/delta.ts';
import { retile } from '../../../core/scene/auto-tiles/retile.ts';
import { type MergeChange, mergeProjects } from '../../../core/scene/merge/merge.ts';
import { followPrefabs } from '../../../core/scene/prefabs/follow.ts';
import type { Project } from '../../../core/scene/project.ts';

const MAX_STEPS = 1000;
const SIDE_NAMES = { ours: 'the changes from disk', theirs: 'this step' };

/** One entry of the history: what undoing or redoing it does, and the revision that this leads to. */
export interface Step {
  label: string;
  delta: Delta;
  revision: number;
  /** The project that `delta` applies to, if changes from outside have since come into the document. */
  from?: Project;
}

/** Notes the project that the next step was recorded against. */
function startingFrom(steps: Step[], from: Project): Step[] {
  const next = steps.at(-1);
  return next && !next.from ? steps.with(-1, { ...next, from }) : steps;
}

export interface DocumentState {
  project: Project;
  /** Names a point in the history. Undo returns to the earlier number. */
  revision: number;
  /** The revision that the project was opened with. It identifies the open project. */
  firstRevision: number;
  /** The revision that is on disk, or null when none is. */
  savedRevision: number | null;
  undoSteps: Step[];
  redoSteps: Step[];
  /** During a gesture, edits show at once and together make one undo step. */
  gesture: { label: string; start: Project } | null;
}

export function isDirty({ project, revision, savedRevision, gesture }: DocumentState): boolean {
  return revision !== savedRevision || (gesture !== null && gesture.start !== project);
}

export type ProjectDocument = ReturnType<typeof createDocument>;

/** The project with its undo history. Nothing about how it is viewed lives here. */
export function createDocument(initial: Project) {
  let lastRevision = 0;
  const opened = (project: Project, saved: boolean): DocumentState => {
    const revision = ++lastRevision;
    const history = { undoSteps: [], redoSteps: [], gesture: null };
    return { project, revision, firstRevision: revision, savedRevision: saved ? revision : null, ...history };
  };
  const store = createStore<DocumentState>()(() => opened(initial, true));
  const { getState, setState } = store;

  function record(label: string, start: Project, edited: Project): void {
    // Instances follow their prefab once for each step, and not at each move of a stroke.
    const project = edited.prefabs === start.prefabs ? edited : followPrefabs(edited);
    const { revision, undoSteps } = getState();
    const step = { label, delta: deltaBetween(project, start), revision };
    const steps = [...undoSteps.slice(1 - MAX_STEPS), step];
    setState({ project, revision: ++lastRevision, undoSteps: steps, redoSteps: [], gesture: null });
  }

  function edit(label: string, change: (project: Project) => Project): void {
    const { project, gesture } = getState();
    const edited = change(project);
    if (edited === project) return;
    const changed = retile(edited, project, gesture?.start ?? project);
    if (gesture) setState({ project: changed });
    else record(label, project, changed);
  }

  function editKeepingRedo(label: string, change: (project: Project) => Project): void {
    const before = getState();
    edit(label, change);
    if (getState().revision === before.revision) return;
    // Redo now leads to projects that have this edit, which no save has had.
    const isSavedAhead = before.redoSteps.some(({ revision }) => revision === before.savedRevision);
    setState({
      redoSteps: startingFrom(before.redoSteps, before.project),
      ...(isSavedAhead && { savedRevision: null }),
    });
  }

  function amend(change: (project: Project) => Project): void {
    const { project: before, gesture } = getState();
    const project = change(before);
    const amended = gesture && { ...gesture, start: gesture.start === before ? project : change(gesture.start) };
    setState({ project, gesture: amended, savedRevision: null });
  }

  function beginGesture(label: string): void {
    commitGesture();
    setState({ gesture: { label, start: getState().project } });
  }

  function cancelGesture(): void {
    const { gesture } = getState();
    if (gesture) setState({ project: gesture.start, gesture: null });
  }

  function commitGesture(): void {
    const { gesture, project } = getState();
    if (gesture && gesture.start !== project) record(gesture.label, gesture.start, project);
    else if (gesture) setState({ gesture: null });
  }

  /** Returns the parts of the step that were left as they are, since changes from outside depend on them. */
  function moveInHistory(from: 'undoSteps' | 'redoSteps', to: 'undoSteps' | 'redoSteps'): MergeChange[] {
    commitGesture();
    const state = getState();
    const step = state[from].at(-1);
    if (!step) return [];
    const target = applyDelta(step.from ?? state.project, step.delta);
    // A merge undoes the user's own step and keeps what came from outside.
    const merged = step.from && mergeProjects(step.from, state.project, target, { sideNames: SIDE_NAMES });
    const project = merged ? merged.project : target;
    const rest = merged ? startingFrom(state[from].slice(0, -1), target) : state[from].slice(0, -1);
    const back = { label: step.label, delta: deltaBetween(project, state.project), revision: state.revision };
    setState({ project, revision: step.revision, [from]: rest, [to]: [...state[to], back] });
    return merged?.changes.filter(({ kind }) => kind === 'conflict') ?? [];
  }

  function takeOutsideChanges(project: Project, { saved }: { saved: boolean }): void {
    commitGesture();
    const state = getState();
    const revision = ++lastRevision;
    const [undoSteps, redoSteps] = [state.undoSteps, state.redoSteps].map((steps) =>
      startingFrom(steps, state.project),
    );
    setState({ project, revision, savedRevision: saved ? revision : null, undoSteps, redoSteps });
  }

  return {
    ...store,
    /** Applies a pure edit as one undo step, or as part of the open gesture. Rule layers follow. `label` completes "Undo …". */
    edit,
    /** For an undo step that the user has not asked for, which must not take away what they have undone. */
    editKeepingRedo,
    /** Sets values with no step in the history, which goes on from them. It must not add, remove or reorder anything. */
    amend,
    /** Makes one undo step of all the edits of `work`, or none of them if it throws. */
    inOneStep(label: string, work: () => void): void {
      beginGesture(label);
      try {
        work();
        commitGesture();
      } finally {
        cancelGesture();
      }
    },
    beginGesture,
    commitGesture,
    cancelGesture,
    undo: () => moveInHistory('undoSteps', 'redoSteps'),
    redo: () => moveInHistory('redoSteps', 'undoSteps'),
    /** Replaces the project without a step in the history. Undo and Redo then keep what this brought in. */
    takeOutsideChanges,
    /** Takes the revision that was written, since the user may keep editing during a save. */
    markSaved: (revision: number) => setState({ savedRevision: revision }),
    /** The disk holds a project that is nowhere in the history. */
    markUnsaved: () => setState({ savedRevision: null }),
    /** Starts over with another project and no history. */
    load: (project: Project, { saved } = { saved: true }) => setState(opened(project, saved)),
  };
}
