import { memoryFiles } from '../../testing/memory-files.ts';
import { decodeText, encodeText } from '../../text.ts';
import { mergeFile } from '../merging/merge-file.ts';
import { readProject } from '../read.ts';
import { writeProject } from '../write.ts';

const textsOf = (project) =>
  Object.fromEntries(writeProject(project).map(({ path, bytes }) => [path, decodeText(bytes)]));

/** As git does it: the driver sees only the files that both sides changed, one at a time. Then the project is opened. */
export function mergeAsGit(...projects) {
  const [base, ours, theirs] = projects.map(textsOf);
  const changes = [];
  const merged = Object.keys({ ...ours, ...theirs }).map((path) => {
    if (base[path] === theirs[path]) return [path, ours[path]];
    if (base[path] === ours[path]) return [path, theirs[path]];
    const [b, o, t] = [base, ours, theirs].map((texts) => encodeText(texts[path] ?? ''));
    const file = mergeFile({ base: b, ours: o, theirs: t });
    changes.push(...file.changes);
    return [path, decodeText(file.bytes)];
  });
  const { project, warnings } = readProject(memoryFiles(Object.fromEntries(merged.filter(([, text]) => text))), '');
  return { project, changes, warnings: warnings.filter((warning) => !warning.startsWith('The image')) };
}
