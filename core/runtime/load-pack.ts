import { LivePack } from './live-pack.ts';
import type { Pack } from './types.ts';

/** Throws a PackError if the bytes are damaged or of a newer version. Each scene is decoded when first asked for. */
export function loadPack(bytes: Uint8Array | ArrayBuffer): Pack {
  return new LivePack(bytes);
}
