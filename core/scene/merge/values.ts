// Merges plain data by its form: records by field, lists by element and grids by cell.

import type { Layer } from '../layers.ts';
import type { Scene } from '../project.ts';
import type { SourceRecord } from '../source-link.ts';
import { latest, mergeSourceRecords } from './bookkeeping.ts';
import { isCellGrid, mergeCells } from './cells.ts';
import type { Cursor } from './cursor.ts';
import { blankValue, FIELD_GROUPS, isSameVariant, isWhole } from './field-rules.ts';
import { mergeInstances } from './instances.ts';
import { mergeLayers } from './layer-tree.ts';
import { mergeLists } from './lists.ts';
import { type Fields, fieldOf, isConflict, isEqual, isFields, mapVersions } from './plain-data.ts';
import type { Versions } from './types.ts';
import { mergeWhole } from './whole.ts';
import { shownValues } from './wording.ts';

function areAll<T>(versions: Versions, test: (value: unknown) => value is T): versions is Versions<T> {
  return test(versions.ours) && test(versions.theirs) && (versions.base === undefined || test(versions.base));
}

function isLayerList(value: unknown): value is Layer[] {
  return Array.isArray(value) && value.every((each) => fieldOf(each, 'kind') && fieldOf(each, 'offset'));
}

function mergeRecords(records: Versions<Fields>, at: Cursor): Fields {
  const versionsOf = (key: string) => mapVersions(records, (record) => fieldOf(record, key));
  const settled = new Map<string, unknown>();
  for (const group of FIELD_GROUPS) {
    const contested = group.find((key) => isConflict(versionsOf(key)));
    if (!contested) continue;
    const [ours, theirs] = [records.ours, records.theirs].map((record) => group.map((key) => fieldOf(record, key)));
    const winner = records[at.field(contested).settle({ values: shownValues(ours, theirs) })];
    for (const key of group) settled.set(key, fieldOf(winner, key));
  }
  if (records.ours.prefabBases !== undefined || records.theirs.prefabBases !== undefined) {
    // Only a scene has this field, unless it is in imported data.
    const merged = !at.position.path.length && mergeInstances(records as Versions as Versions<Scene>, at);
    for (const [key, value] of Object.entries(merged)) settled.set(key, value);
  }
  const mergeField = (key: string) => {
    if (settled.has(key)) return settled.get(key);
    const versions = versionsOf(key);
    if (key === 'source' && 'id' in records.ours) return latest(versions);
    if (key === 'record' && at.key === 'source') return mergeSourceRecords(versions as Versions<SourceRecord>);
    return isEqual(versions.base, versions.theirs) ? versions.ours : mergeValue(versions, at.field(key));
  };
  const keys = new Set([...Object.keys(records.ours), ...Object.keys(records.theirs)]);
  const merged = [...keys].map((key) => [key, mergeField(key)] as const);
  if (merged.every(([key, value]) => value === fieldOf(records.ours, key))) return records.ours;
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

function mergeParts(versions: Versions, at: Cursor): unknown {
  const { base, ours, theirs } = versions;
  if (at.key === 'layers' && areAll(versions, isLayerList)) return mergeLayers(versions, at, mergeValue);
  if (areAll(versions, Array.isArray)) return mergeLists(versions, at, mergeValue);
  if (areAll(versions, isCellGrid)) return mergeCells(versions, at);
  if (!areAll(versions, isFields) || !isSameVariant(ours, theirs)) return mergeWhole(versions, at);
  return mergeRecords(isSameVariant(ours, base) ? versions : { ...versions, base: undefined }, at);
}

/** The result shares with ours all that theirs did not change. */
export function mergeValue(versions: Versions, at: Cursor): unknown {
  const { base, ours, theirs } = versions;
  if (isEqual(base, theirs) || isEqual(ours, theirs)) return ours;
  if (isWhole(at.position.path)) return mergeWhole(versions, at);
  const blank = blankValue(at.position.path, versions);
  if (blank === undefined) return mergeParts(versions, at);
  const merged = mergeParts({ base: base ?? blank, ours: ours ?? blank, theirs: theirs ?? blank }, at);
  return (ours === undefined || theirs === undefined) && isEqual(merged, blank) ? undefined : merged;
}
