// The snippets of docs/runtime.md, on the Keep sample. `log` gets what a game would act on.
import { loadPack, PackError, type Path } from 'polku/runtime';

export function tour(bytes: Uint8Array, newerBytes: Uint8Array, log: (...parts: unknown[]) => void): void {
  const pack = loadPack(bytes);
  const scene = pack.scene('Village');
  const walker = scene.navigator('small');
  const market = { x: 456, y: 256 };
  const courtyard = { x: 584, y: 104 };
  const path = walker.findPath(market, courtyard, { costs: { Road: 0.5 } });
  log(path.status, path.points.at(-1));

  scene.setDoor('gate', false);
  log(walker.isValid(path), walker.explain(market, courtyard)?.message);
  log(walker.reachable(market, courtyard, { keys: ['gate key'] }));

  const search = walker.startSearch(market, courtyard, { partial: true });
  let found: Path | null = null;
  while (!found) found = search.advance(500); // once a frame
  log(found.status);

  const from = { scene: 'Village', ...courtyard };
  const journey = pack.findJourney('small', from, { scene: 'Dungeon', x: 360, y: 320 });
  for (const leg of journey.legs) log(leg.scene, leg.path.status, leg.teleport);

  try {
    pack.reload(newerBytes);
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    log(error.message);
  }
  log(walker.reachable(market, courtyard));
}
