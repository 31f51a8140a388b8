// A project as a flat table of single values. It shares no code with the merge, so that it can judge one.
import { CHUNK_CELLS, chunkRange } from '../../cells.ts';
import { flattenLayers } from '../../layers.ts';
import { tileIdOf, tilesetIdOf } from '../../tile.ts';

/** By a key such as "scene 1/object 2/x". Each has its `value`, its `owner`'s key and its place. */
export function factsOf(project, newIds = []) {
  const facts = new Map();
  const idOf = (kind, id, scene?) =>
    newIds.find((each) => each.kind === kind && each.oldId === id && each.scene === scene)?.newId ?? id;

  const note = (owner, place, fields) => {
    const { id: _, properties = [], ...rest } = fields;
    const all = {
      exists: true,
      ...rest,
      ...Object.fromEntries(properties.map(({ name, value }) => [`property ${name}`, value])),
    };
    for (const [field, value] of Object.entries(all)) {
      if (value !== undefined) facts.set(`${owner}/${field}`, { owner, field, place, value: JSON.stringify(value) });
    }
  };
  const noteCells = (owner, place, grid, meaning) => {
    for (const [key, chunk] of Object.entries(grid)) {
      const { left, top } = chunkRange(key);
      for (let at = 0; at < chunk.length; at++) {
        if (!chunk[at]) continue;
        const [x, y] = [left + (at % CHUNK_CELLS), top + Math.floor(at / CHUNK_CELLS)].map((cell) => cell * 16 + 8);
        facts.set(`${owner}/${x},${y}`, { owner, field: 'cell', place, cell: { x, y }, value: meaning(chunk[at]) });
      }
    }
  };

  note('project', {}, { properties: project.properties });
  for (const each of project.areaTypes) note(`area type ${idOf('areaType', each.id)}`, {}, each);
  for (const { tiles, ...tileset } of project.tilesets) {
    const id = idOf('tileset', tileset.id);
    const said = Object.entries(tiles).flatMap(([tile, { solid, className }]) => [
      [`solid ${tile}`, solid || undefined],
      [`class ${tile}`, className || undefined],
    ]);
    note(`tileset ${id}`, { tileset: id }, { ...tileset, ...Object.fromEntries(said) });
  }
  for (const { layers, paintedAreas, ...fields } of project.scenes) {
    const scene = idOf('scene', fields.id);
    note(`scene ${scene}`, { scene }, fields);
    noteCells(`scene ${scene}`, { scene }, paintedAreas, (area) => idOf('areaType', area));
    for (const { layer, groups } of flattenLayers(layers)) {
      const { cells = {}, objects = [], layers: _, ...own } = layer;
      const id = idOf('layer', layer.id, scene);
      const [owner, place] = [`scene ${scene}/layer ${id}`, { scene, layer: id }];
      note(owner, place, { ...own, parent: idOf('layer', groups.at(-1)?.id ?? 0, scene) });
      noteCells(owner, place, cells, (tile) => `${idOf('tileset', tilesetIdOf(tile))}:${tileIdOf(tile)}`);
      for (const { role, ...each } of objects) {
        const object = idOf('object', each.id, scene);
        const roleFields = { role: role.kind, open: role.open, key: role.key };
        note(`scene ${scene}/object ${object}`, { scene, object }, { ...each, ...roleFields, parent: id });
      }
    }
  }
  return facts;
}
