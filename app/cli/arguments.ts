import { InvalidArgumentError } from 'commander';
import type { Point } from '../../core/geometry/point.ts';
import type { ShortRule } from '../../core/scene/import-rules.ts';

/** Stricter than Number, which takes '' for 0 and reads hexadecimal. */
function numberIn(text: string): number {
  return /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : Number.NaN;
}

/** At the last `=`, since a name may hold one. */
function splitAssignment(text: string, example: string): [string, string] {
  const [, name, value] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError(`Write it as in ${example}.`);
  return [name, value];
}

export function parsePoint(text: string): Point {
  const [x, y, ...more] = text.split(',').map(numberIn);
  if (more.length || !Number.isFinite(x) || !Number.isFinite(y)) {
    throw new InvalidArgumentError('Write two numbers of map units, as in 96,32.5.');
  }
  return { x, y };
}

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('A port is from 0 to 65535.');
  return Number(text);
}

export function parseThreads(text: string): number {
  if (!/^0*[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError('Write a whole number from 1 to 9999.');
  return Number(text);
}

export function parseMebibytes(text: string): number {
  const size = numberIn(text);
  if (!(size >= 0)) throw new InvalidArgumentError('Write a number of MiB, zero or more, as in 12.5.');
  return size;
}

export function addAgent(text: string, agents: Record<string, number> = {}): Record<string, number> {
  const [name, value] = splitAssignment(text, 'imp=6');
  const radius = numberIn(value);
  if (!(radius >= 0)) throw new InvalidArgumentError('A radius is a number of map units, zero or more, as in imp=6.5.');
  if (Object.hasOwn(agents, name)) throw new InvalidArgumentError(`"${name}" is given twice.`);
  return { ...agents, [name]: radius };
}

const PARTS = ['layer', 'tile', 'intgrid', 'entity'] as const;

/** `entity:Rock`, or a bare name for a layer. */
function parsePart(text: string): Pick<ShortRule, 'part' | 'name'> {
  const part = PARTS.find((each) => text.toLowerCase().startsWith(`${each}:`));
  const name = part ? text.slice(part.length + 1) : text;
  if (!name.trim()) throw new InvalidArgumentError('Name the part, as in layer:Walls.');
  return { part: part ?? 'layer', name };
}

export function parseRule(treatAs: ShortRule['treatAs'], text: string): ShortRule {
  if (treatAs !== 'area') return { ...parsePart(text), treatAs };
  const [part, area] = splitAssignment(text, 'layer:Pond=Water');
  return { ...parsePart(part), treatAs, area };
}
