import { fileURLToPath } from 'node:url';
import { bakeProject, openProject, writePack } from '../../app/library/index.ts';

/** The Keep sample, as `polku export` writes it. */
export async function keepBytes() {
  const folder = fileURLToPath(new URL('../../resources/samples/keep', import.meta.url));
  return writePack(await bakeProject(await openProject(folder)));
}
