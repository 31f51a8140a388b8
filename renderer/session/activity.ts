import type { Editor } from '../editor/editor.ts';
import type { ProjectFiles } from '../host/project-files.ts';

/** Shows `activity` in the status bar while the work runs, with whatever detail the work adds. */
export async function withActivity<Result>(
  { session }: Editor,
  activity: string,
  work: (showDetail: (detail: string) => void) => Promise<Result>,
): Promise<Result> {
  let shown = activity;
  session.setState({ activity });
  const showDetail = (detail: string) => {
    // Other work that has begun since keeps the status bar until it ends.
    if (![shown, null].includes(session.getState().activity)) return;
    shown = `${activity}: ${detail}`;
    session.setState({ activity: shown });
  };
  try {
    return await work(showDetail);
  } finally {
    if (session.getState().activity === shown) session.setState({ activity: null });
  }
}

export function currentFiles({ session }: Editor): ProjectFiles {
  const { files } = session.getState();
  if (!files) throw new Error('No project is open.');
  return files;
}
