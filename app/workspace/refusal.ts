import { InputError } from '../../core/errors.ts';
import type { Failure } from '../../core/protocol/calls.ts';

/** A failure that the page tells by its code, and then acts on. */
export class HostRefusal extends InputError {
  constructor(
    readonly code: Failure['code'],
    message: string,
    readonly files?: string[],
  ) {
    super(message);
  }
}
