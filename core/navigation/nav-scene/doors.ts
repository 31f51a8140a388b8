import type { Outline } from '../../geometry/outline.ts';
import type { Rules } from '../rules.ts';

export interface Door {
  /** Its object's id. */
  id: number;
  name: string;
  /** '' when no key opens it. */
  key: string;
  open: boolean;
  outline: Outline;
}

export function isShutTo(door: Door | undefined, { keys, unlocked }: Rules): door is Door {
  return door !== undefined && !door.open && !unlocked && !(door.key && keys.has(door.key));
}
