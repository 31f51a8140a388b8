import type { Project } from '../project.ts';
import type { WordKind } from './reference.ts';
import type { Holder } from './visitor.ts';
import { mapReferences } from './walk.ts';

/** Every use of a word of this kind, with repeats. */
export function wordUses(project: Project, kind: WordKind): { word: string; holder: Holder }[] {
  const uses: { word: string; holder: Holder }[] = [];
  const collect = (word: string, holder: Holder) => {
    uses.push({ word, holder });
    return word;
  };
  mapReferences(project, { [kind]: collect });
  return uses;
}

/** Changes a word in all the holders that `applies` accepts. An empty word takes it off those that can do without. */
export function replaceWord(
  project: Project,
  kind: WordKind,
  oldWord: string,
  newWord: string,
  applies: (holder: Holder) => boolean = () => true,
): Project {
  const replace = (word: string, holder: Holder) => (word === oldWord && applies(holder) ? newWord || null : word);
  return mapReferences(project, { [kind]: replace });
}
