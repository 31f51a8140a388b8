import { InputError } from '../../errors.ts';
import type { Named } from '../references/reference.ts';

const folded = (name: string) => name.trim().toLowerCase();

/** `name`, or the next numbered form of it that none of the elements has in any letter case. */
export function freeName(elements: readonly { name: string }[], name: string): string {
  const taken = new Set(elements.map((element) => folded(element.name)));
  const [, stem = name, digits = '1'] = name.match(/^(.*\S) (\d{1,9})$/) ?? [];
  let free = name;
  for (let number = Number(digits) + 1; taken.has(folded(free)); number++) free = `${stem} ${number}`;
  return free;
}

/** Games and the command line pick these elements by name, so each needs one of its own. */
export function nameProblem(elements: readonly Named[], id: number, name: string, noun: string): string | undefined {
  if (!name.trim()) return `The ${noun} needs a name.`;
  const other = elements.find((element) => element.id !== id && folded(element.name) === folded(name));
  return other && `Another ${noun} is called "${other.name}".`;
}

/** The list with one element renamed. Throws an InputError for a name that is blank or taken. */
export function renamed<T extends Named>(elements: readonly T[], id: number, name: string, noun: string): T[] {
  const problem = nameProblem(elements, id, name, noun);
  if (problem) throw new InputError(problem);
  const old = elementWithId(elements, id, noun);
  return elements.map((element) => (element === old ? { ...element, name } : element));
}

export function elementWithId<T extends Named>(elements: readonly T[], id: number, noun: string): T {
  const found = elements.find((element) => element.id === id);
  if (!found) throw new InputError(`The project has no ${noun} with the id ${id}.`);
  return found;
}
