// Makes LDtk's auto-layers live. They keep the tiles that LDtk saved, and get the rules that drew them.
import { InputError } from '../../errors.ts';
import { isShifted } from '../../scene/auto-tiles/tiers.ts';
import { type AutoTiles, newAutoTiles, type TileRuleSet } from '../../scene/auto-tiles/tile-rules.ts';
import { newGroupLayer } from '../../scene/defaults.ts';
import { flattenLayers, type Layer, type TileLayer } from '../../scene/layers.ts';
import { enforceLimit } from '../../scene/limits.ts';
import { spareId } from '../../scene/merge/spare-id.ts';
import { withFields } from '../../scene/sharing.ts';
import { inTileset } from '../../scene/tile.ts';
import { Fields, numberFrom } from '../syntax/fields.ts';
import type { JsonRecord } from '../syntax/record.ts';
import type { LevelJob, ProjectJob } from './job.ts';
import type { Palette } from './palette.ts';
import { listOf, shareOf, wholeNumbersIn } from './records.ts';
import { readRuleGroups } from './tile-rules.ts';
import { emptyTileLayer } from './tile-stack.ts';
import type { Sheet } from './tilesets.ts';

/** One of LDtk's layers, and what it has become. */
interface Instance {
  fields: Fields;
  definitionUid: number;
  layer: Layer;
}

const uidIn = (fields: Fields, name: string) => numberFrom(fields.peek(name) ?? null);

function valueLayerIn(instance: Instance | undefined): TileLayer | undefined {
  const first = instance?.layer.kind === 'group' ? instance.layer.layers[0] : instance?.layer;
  return first?.kind === 'tiles' && first.values ? first : undefined;
}

function readRuleSet(project: ProjectJob, uid: number, palette: Palette, sheet: Sheet): TileRuleSet {
  const definition = project.layerDefinition(uid);
  const pivot = { x: shareOf(definition, 'tilePivotX', 0), y: shareOf(definition, 'tilePivotY', 0) };
  const [size, { gridSize }] = [sheet.tileset.tileWidth, palette];
  const stampShift = { x: Math.trunc(pivot.x * gridSize), y: Math.trunc(pivot.y * gridSize) };
  const groups = readRuleGroups(definition, { palette, sheet, stampShift, hasBiomes: definition.has('biomeFieldUid') });
  const tileBox = { x: (gridSize - size) * pivot.x, y: (gridSize - size) * pivot.y, width: size, height: size };
  enforceLimit('ruleOffset', Math.abs(gridSize - size));
  // The same in every import of the project, so that an update finds the set again.
  const id = spareId({ id: uid, name: project.iid }, new Set());
  const name = definition.text('identifier');
  return { id, name, values: palette.tilesetId, groups, ...(size !== gridSize && { tileBox }) };
}

/** LDtk draws nothing beneath an opaque tile. Only rules that do not stop anyway need to know which those are. */
function noteOpaqueTiles(ruleSet: TileRuleSet, sheet: Sheet): void {
  const opaque = ruleSet.groups
    .flatMap(({ rules }) => rules.flatMap(({ stops, blocks }) => (stops ? [] : blocks.flat(2))))
    .map((tile) => inTileset(tile, sheet.tileset.id))
    .filter((tile) => tile && sheet.isOpaque(tile));
  if (opaque.length)
    ruleSet.opaqueTiles = [...new Set([...(ruleSet.opaqueTiles ?? []), ...opaque])].sort((a, b) => a - b);
}

function biomesOf(level: JsonRecord, fieldUid: number | undefined): string[] {
  const field = new Fields(level).children('fieldInstances').find(({ defUid }) => fieldUid && defUid === fieldUid);
  return [field?.__value].flat().filter((value) => typeof value === 'string');
}

/** Undefined for a layer that has no rules, or nothing for them to read or draw with. */
function settingsOf({ fields, definitionUid }: Instance, all: Instance[], level: JsonRecord, job: LevelJob) {
  const { project } = job;
  const definition = project.layerDefinition(definitionUid);
  const instanceOf = (uid?: number) => all.find((each) => each.definitionUid === uid);
  const source =
    valueLayerIn(instanceOf(definitionUid)) ?? valueLayerIn(instanceOf(uidIn(definition, 'autoSourceLayerDefUid')));
  const palette = project.paletteWithId(source?.values);
  const usualUid = uidIn(definition, 'autoTilesetDefUid') ?? uidIn(definition, 'tilesetDefUid');
  const [usual, own] = [usualUid, uidIn(fields, '__tilesetDefUid') ?? usualUid].map((uid) =>
    project.library.inUse(uid),
  );
  const hasRules = definition.children('autoRuleGroups').some((group) => new Fields(group).children('rules').length);
  if (!source || !palette || !usual || !own || !hasRules || !/^\s*(intgrid|autolayer)/i.test(fields.text('__type')))
    return undefined;

  const ruleSet = project.ruleSets.get(definitionUid) ?? readRuleSet(project, definitionUid, palette, usual);
  project.ruleSets.set(definitionUid, ruleSet);
  noteOpaqueTiles(ruleSet, own);
  const mask = instanceOf(uidIn(definition, 'autoTilesKilledByOtherLayerUid'))?.layer;
  return withFields(newAutoTiles(ruleSet.id, source.id, fields.integer('seed', -Infinity, 0) | 0), {
    optionalGroups: wholeNumbersIn(listOf(fields, 'optionalRules'), 'optionalRules').map((uid) => uid >>> 0),
    biomes: biomesOf(level, uidIn(definition, 'biomeFieldUid')),
    tileset: own === usual ? undefined : own.tileset.id,
    mask: mask && flattenLayers([mask]).find(({ layer }) => layer.kind === 'tiles')?.layer.id,
  });
}

/** A rule layer is a tile layer or a group of tiers. For an IntGrid layer, it lies above the values. */
function withRules(layer: Layer, autoTiles: AutoTiles, gridSize: number, job: LevelJob): Layer[] {
  const name = `${layer.name} tiles`;
  if (layer.kind === 'tiles' && layer.values) {
    const { offset, opacity, visible, cells } = layer;
    const drawn = { ...emptyTileLayer(job.nextLayerId(), gridSize, job), name, offset, opacity, visible, autoTiles };
    return [{ ...layer, visible: visible && Object.keys(cells).length > 0 }, drawn];
  }
  if (layer.kind === 'objects') {
    const group = newGroupLayer(job.nextLayerId(), layer.name);
    const { offset, opacity, visible } = layer;
    const tier = { ...layer, offset: group.offset, opacity: 1, visible: true };
    return [{ ...group, offset, opacity, visible, layers: [tier], autoTiles }];
  }
  if (layer.kind !== 'group' || layer.layers[0].id !== autoTiles.source) return [{ ...layer, autoTiles }];
  const [values, drawn] = layer.layers;
  const isTier = drawn.kind === 'objects' || drawn.opacity < 1 || isShifted({ shift: drawn.offset });
  const own = isTier ? { ...newGroupLayer(job.nextLayerId(), name), layers: [drawn] } : drawn;
  return [{ ...layer, layers: [values, { ...own, autoTiles }] }];
}

/** `layers` are what the level's layer instances have become, bottom first. */
export function withRuleLayers(layers: Layer[], level: JsonRecord, job: LevelJob): Layer[] {
  const records = new Fields(level).children('layerInstances').toReversed();
  const instances = layers.map((layer, index) => {
    const fields = new Fields(records[index]);
    return { fields, definitionUid: fields.number('layerDefUid', -1), layer };
  });
  return instances.flatMap((instance) => {
    const { layer, fields } = instance;
    try {
      const autoTiles = settingsOf(instance, instances, level, job);
      return autoTiles ? withRules(layer, autoTiles, fields.number('__gridSize'), job) : layer;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      job.project.context.warn(
        `The rules of "${layer.name}" cannot be read, so its tiles will not follow edits. ${error.message}`,
      );
      return layer;
    }
  });
}
