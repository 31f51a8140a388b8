import type { LiveScene } from '../../../core/runtime/live-scene.ts';
import type { Actor } from '../../../core/runtime/types.ts';
import { objectTypesOf } from '../../../core/scene/object-types/object-type.ts';

/** A door that has not moved since the game began shows the end of its clip. */
const LONG_AGO = -3600;

/** Has each door play the clip "open" or "shut" from when it last moved, as a game would. */
export class DoorClips {
  private sceneName = '';
  private actors = new Map<number, Actor>();

  follow({ name, navScene }: LiveScene, time: number): Actor[] {
    if (!objectTypesOf(navScene.project).some(({ spriteSheet }) => spriteSheet)) return [];
    if (name !== this.sceneName) this.actors = new Map();
    this.sceneName = name;
    for (const { id, open } of navScene.features.doors.values()) {
      const [known, animation] = [this.actors.get(id), open ? 'open' : 'shut'];
      if (known?.animation !== animation)
        this.actors.set(id, { object: id, animation, animationStart: known ? time : LONG_AGO });
    }
    return [...this.actors.values()];
  }
}
