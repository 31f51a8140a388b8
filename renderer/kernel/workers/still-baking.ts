/** In chunks, over the meshes that a question needs. */
export interface BakeProgress {
  done: number;
  total: number;
}

/** Interrupts a query whose bake is long, so that the page can show progress, ask other things, or cancel. */
export class StillBaking extends Error {
  override name = 'StillBaking';

  constructor(readonly progress: BakeProgress) {
    super('The scene is still being baked.');
  }
}
