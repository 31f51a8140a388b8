import type { Outline } from '../../geometry/outline.ts';
import type { QueryFilter } from '../query-filter.ts';

export interface Door {
  /** Its object's id. */
  id: number;
  name: string;
  /** '' when no key opens it. */
  key: string;
  open: boolean;
  outline: Outline;
}

export function isShutTo(door: Door | undefined, { keys, unlocked }: QueryFilter): door is Door {
  return door !== undefined && !door.open && !unlocked && !(door.key && keys.has(door.key));
}
