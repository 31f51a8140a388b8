import { InputError } from '../errors.ts';

/** The bytes are not a pack that this version can load: damaged, cut short, newer, or something else altogether. */
export class PackError extends InputError {
  override name = 'PackError';
}

export function damaged(cause: string): PackError {
  return new PackError(`The pack is damaged: ${cause}. Export it again.`);
}
