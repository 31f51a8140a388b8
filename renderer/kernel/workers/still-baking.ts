/** In chunks, over the meshes that a question needs. */
export interface BakeProgress {
  done: number;
  total: number;
}

/** Breaks off a query whose bake is long, so that the page can show progress, ask other things, or give up. */
export class StillBaking extends Error {
  override name = 'StillBaking';

  constructor(readonly progress: BakeProgress) {
    super('The scene is still being baked.');
  }
}
