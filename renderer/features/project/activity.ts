import type { Editor } from '../../kernel/editor.ts';
import type { ProjectFiles } from '../../kernel/host/project-files.ts';

/** Shows `activity` in the status bar while the work runs, with whatever detail the work adds. */
export async function withActivity<Result>(
  { session }: Editor,
  activity: string,
  work: (showDetail: (detail: string) => void) => Promise<Result>,
): Promise<Result> {
  const id = Symbol(activity);
  session.setState(({ activities }) => ({ activities: [...activities, { id, text: activity }] }));
  const showDetail = (detail: string) =>
    session.setState(({ activities }) => ({
      activities: activities.map((each) => (each.id === id ? { id, text: `${activity}: ${detail}` } : each)),
    }));
  try {
    return await work(showDetail);
  } finally {
    session.setState(({ activities }) => ({ activities: activities.filter((each) => each.id !== id) }));
  }
}

export function currentFiles({ session }: Editor): ProjectFiles {
  const { files } = session.getState();
  if (!files) throw new Error('No project is open.');
  return files;
}
