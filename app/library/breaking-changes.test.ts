import fs from 'node:fs';
import { expect, test } from 'vitest';
import { inRoot } from '../../scripts/run.mjs';
import { scratch } from '../testing/scratch.ts';
import { breakingChanges } from './testing/breaking-changes.ts';

const RELEASED = inRoot('app/library/fixtures/version-0.1/runtime.d.ts');

/** The breaks found after each `[from, to]` is applied to the released runtime's declarations. */
function breaksAfter(edits) {
  let text = fs.readFileSync(RELEASED, 'utf8').replace(/\s+/g, ' ');
  for (const [from, to] of edits) {
    expect(text).toContain(from);
    text = text.replace(from, to);
  }
  return breakingChanges(RELEASED, `${scratch({ 'changed.d.ts': text })}/changed.d.ts`);
}

const BREAKS = [
  ['export declare function serveReplica', 'declare function serveReplica', 'serveReplica is gone'],
  ['export declare interface Sprite', 'declare interface Sprite', 'Sprite is gone'],
  ['stop(): void;', '', 'Npc.stop is gone'],
  ['planningBudget?: number;', '', 'SimulationOptions.planningBudget is gone'],
  ['holdSeconds?: number;', '', 'SceneObject.role<trap>.holdSeconds is gone'],
  [
    'milliseconds: number;',
    'milliseconds: string;',
    'Tileset.tiles[].animation[].milliseconds was number, and is string',
  ],
  ['at: Place; speed?: number;', 'at: Place; speed?: number; mass: number;', 'SpawnOptions.mass is now required'],
  ['scene(name?: string)', 'scene(name: string)', 'Pack.scene(name) is now required'],
  ['send(event: string)', 'send(event: string, by: Npc)', 'Npc.send(by) is now required'],
  ['removeItem(item: number | string)', 'removeItem(item: number)', 'Scene.removeItem(item) can no longer be string'],
  [
    'tags: readonly string[]; }): number',
    'tags: string[]; }): number',
    'Scene.addItem(item).tags was readonly string[]',
  ],
  [
    'sprites(view?: Box, seconds?: number): Sprite[]',
    'sprites(view?: Box): Sprite[]',
    'Scene.sprites(seconds) is gone',
  ],
  ['npc(name: string): Npc', 'npc(name: string): Npc | null', 'Simulation.npc() may be null'],
  ['image(path: string): Uint8Array | null', 'image(path: string): any', 'Pack.image() has lost its type'],
  ['speed: number; faction', 'readonly speed: number; faction', 'Npc.speed is now read-only'],
  ['keys: readonly string[]; readonly goal', 'keys: string[]; readonly goal', 'Npc.keys was readonly string[]'],
  ["| 'walking' ", "| 'walking' | 'falling' ", 'Progress may be "falling"'],
  ["'all' | 'scene' | 'none'", "'all' | 'none'", 'SimulationOptions.spawns can no longer be "scene"'],
  ["'boarded' | 'left'", "'boarded'", 'SimulationEvent.type can no longer be "left"'],
  ["'no-link' | 'walled-off'", "'no-link' | 'walled-off' | 'floor'", 'Navigator.explain().cause may be "floor"'],
  ['random(): number;', 'random?(): number;', 'GameCall.random may be undefined'],
  ['at: Place | Npc; radius: number;', 'at: Place | Npc; radius: number; id: 1;', 'Observer.id is now required'],
];

test('each planted break is reported with its place', () => {
  const breaks = breaksAfter(BREAKS).join('\n');
  for (const [, , message] of BREAKS) expect(breaks).toContain(message);
});

test('additions, wider arguments and regrouped declarations break nothing', () => {
  const edits = [
    ['stop(): void;', 'stop(): void; warp(place: Place): boolean; mass: number;'],
    ['surface?: string;', 'surface?: string; floor?: number;'],
    ['send(event: string)', 'send(event: string | number, by?: Npc)'],
    ['npc: Npc; simulation: Simulation;', 'npc: Npc; simulation: Simulation; step: number;'],
    ["'all' | 'scene' | 'none'", "'all' | 'scene' | 'none' | 'near'"],
    ["type: 'boarded' | 'left'; carrier: Npc;", "type: 'boarded'; carrier: Npc; } | { type: 'left'; carrier: Npc;"],
    ['image(path: string): Uint8Array | null', 'image(path: string): Uint8Array'],
  ];
  expect(breaksAfter(edits)).toEqual([]);
});
