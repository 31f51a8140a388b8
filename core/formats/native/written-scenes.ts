import type { Scene } from '../../scene/project.ts';

/** A save copies each scene to make the paths in it relative, so the small fields are compared by value. */
function isSameScene(a: Scene, b: Scene): boolean {
  const names = Object.keys({ ...a, ...b }) as (keyof Scene)[];
  return names.every((name) => a[name] === b[name] || JSON.stringify(a[name]) === JSON.stringify(b[name]));
}

/** Remembers the file of each scene, so that a later save of a large project prints only the scenes that changed. */
export class WrittenScenes {
  private readonly byLayers = new WeakMap<Scene['layers'], { scene: Scene; bytes: Uint8Array }>();

  bytesOf(scene: Scene, write: () => Uint8Array): Uint8Array {
    const known = this.byLayers.get(scene.layers);
    const bytes = known && isSameScene(known.scene, scene) ? known.bytes : write();
    this.note(scene, bytes);
    return bytes;
  }

  /** `bytes` must read as this very scene. */
  note(scene: Scene, bytes: Uint8Array): void {
    this.byLayers.set(scene.layers, { scene, bytes });
  }
}
