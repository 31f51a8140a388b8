/** What the conventions make of all that is on a layer. */
export interface Treatment {
  treatAs: 'solid' | 'area' | 'nothing';
  /** The area type's name. */
  area?: string;
}

export const AS_SOLID: Treatment = { treatAs: 'solid' };
export const AS_NOTHING: Treatment = { treatAs: 'nothing' };

/** Whether the conventions make all that is on a layer of this name solid. */
export function isSolidLayerName(name: string): boolean {
  return /^(collision|collider|solid|obstacle)s?$/i.test(name.trim());
}
