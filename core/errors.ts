/** Something the user gave cannot be used. The message names the cause and is shown as it is, with no stack. */
export class InputError extends Error {
  override name = 'InputError';
}

/** Finds the element called `name`, or throws an error that lists the names there are. */
export function findNamed<T extends { name: string }>(elements: readonly T[], name: string, noun: string): T {
  const found = elements.find((element) => element.name === name);
  if (found) return found;
  throw unknownName(
    noun,
    name,
    elements.map((element) => element.name),
  );
}

export function unknownName(noun: string, name: string, known: Iterable<string>): InputError {
  const names = [...new Set(known)].filter(Boolean).map((each) => `"${each}"`);
  const choices = names.length ? `Known: ${names.join(', ')}.` : 'There are none.';
  return new InputError(`Unknown ${noun} "${name}". ${choices}`);
}
