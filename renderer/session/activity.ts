import type { Editor } from '../editor/editor.ts';
import type { ProjectFiles } from '../host/project-files.ts';

/** Shows `activity` in the status bar while the work runs. */
export async function withActivity<Result>(
  { session }: Editor,
  activity: string,
  work: () => Promise<Result>,
): Promise<Result> {
  session.setState({ activity });
  try {
    return await work();
  } finally {
    if (session.getState().activity === activity) session.setState({ activity: null });
  }
}

export function currentFiles({ session }: Editor): ProjectFiles {
  const { files } = session.getState();
  if (!files) throw new Error('No project is open.');
  return files;
}
