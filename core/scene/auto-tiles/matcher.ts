// Finds where rules match. Each test of a pattern becomes a table with an answer for each thing that a cell can hold.
import { growBox, intersectBoxes } from '../../geometry/box.ts';
import { type CellGrid, type CellRange, readCells } from '../cells.ts';
import { inTileset, makeTile, type Tile, withoutFlips } from '../tile.ts';
import { isAllowedAt, rollAt } from './chance.ts';
import type { RuleSetup } from './rule-input.ts';
import { type CellTest, splitTest, type TileBlock, type TileRule } from './tile-rules.ts';

/** The bits of a match's `mirror`. */
export const MIRROR_X = 1;
export const MIRROR_Y = 2;

export interface Match {
  /** An index into the setup's rules. */
  ruleIndex: number;
  column: number;
  row: number;
  mirror: number;
  block: TileBlock;
}

interface Probe {
  across: number;
  down: number;
  /** 1 for each code that passes. */
  passes: Uint8Array;
}

interface ReadyRule {
  rule: TileRule;
  index: number;
  /** Of the middle cell. */
  middle: Probe | undefined;
  probes: Probe[];
  mirrors: number[];
  /** The blocks that hide whatever lies beneath them. */
  covering: ReadonlySet<TileBlock>;
}

/** The codes of a range of cells, row by row. */
interface Window {
  codes: Uint16Array;
  width: number;
}

/** How many cells the widest pattern looks past its middle. */
export const radiusOf = ({ rules }: RuleSetup) => Math.max(0, ...rules.map(({ pattern }) => pattern.length >> 1));

function fits({ probes }: ReadyRule, { codes, width }: Window, at: number, mirror: number): boolean {
  const columnStep = mirror & MIRROR_X ? -1 : 1;
  const rowStep = mirror & MIRROR_Y ? -width : width;
  // This runs for most rules on every cell, and `for of` is slower here.
  for (let index = 0; index < probes.length; index++) {
    const { across, down, passes } = probes[index];
    if (!passes[codes[at + across * columnStep + down * rowStep]]) return false;
  }
  return true;
}

/**
 * A cell's code is 0 if it is empty, and else its value's place in the list, from 1. A cell outside the scene has the
 * code of the nearest cell inside, plus `codeCount`.
 */
export class Matcher {
  private readonly valueIds: number[];
  private readonly codeCount: number;
  private readonly codes: Map<Tile, number>;
  /** By the code of the middle cell, the rules that can match there. */
  private readonly candidates: (ReadyRule[] | undefined)[] = [];
  private readonly tables = new Map<string, Uint8Array>();
  private readonly rules: ReadyRule[];

  constructor(private readonly setup: RuleSetup) {
    this.valueIds = Object.keys(setup.valueGroups).map(Number);
    this.codeCount = this.valueIds.length + 1;
    this.codes = new Map(this.valueIds.map((id, index) => [makeTile(setup.valueSet, id), index + 1]));
    const opaque = new Set(setup.opaqueTiles);
    this.rules = setup.rules.map((rule, index) => this.prepare(rule, index, opaque));
  }

  private tableOf(test: Exclude<CellTest, ''>, outside: TileRule['outside']): Uint8Array {
    const known = this.tables.get(`${outside} ${test}`);
    if (known) return known;
    const { choice, negated } = splitTest(test);
    const isChosen = (id: number) =>
      choice === '*' || choice === `${id}` || choice === `@${this.setup.valueGroups[id]}`;
    const within = [negated, ...this.valueIds.map((id) => isChosen(id) !== negated)];
    const outsideCode = typeof outside === 'number' ? this.valueIds.indexOf(outside) + 1 : 0;
    const past = outside === 'nearest' ? within : within.map(() => outside !== undefined && within[outsideCode]);
    const table = Uint8Array.from([...within, ...past], Number);
    this.tables.set(`${outside} ${test}`, table);
    return table;
  }

  private prepare(rule: TileRule, index: number, opaque: ReadonlySet<Tile>): ReadyRule {
    const { pattern, outside, flipX, flipY, offset, jitter, opacity, blocks } = rule;
    const radius = pattern.length >> 1;
    const all = pattern.flatMap((tests, y) =>
      tests.flatMap((test, x) =>
        test ? { across: x - radius, down: y - radius, passes: this.tableOf(test, outside) } : [],
      ),
    );
    const middle = all.find(({ across, down }) => !across && !down);
    const probes = all.filter((probe) => probe !== middle);
    const allowed = (flipX ? MIRROR_X : 0) | (flipY ? MIRROR_Y : 0);
    const mirrors = [0, MIRROR_X, MIRROR_Y, MIRROR_X | MIRROR_Y].filter((mirror) => !(mirror & ~allowed));
    const isOpaque = (tile: Tile) => opaque.has(inTileset(tile, this.setup.tileset));
    const liesFlat = !offset.x && !offset.y && !jitter && opacity === 1;
    const covering = new Set(liesFlat && opaque.size ? blocks.filter((block) => block.flat().some(isOpaque)) : []);
    return { rule, index, middle, probes, mirrors, covering };
  }

  private candidatesFor(code: number): ReadyRule[] {
    this.candidates[code] ??= this.rules.filter(({ middle }) => !middle || middle.passes[code]);
    return this.candidates[code];
  }

  private windowOf(values: CellGrid, range: CellRange): Window {
    const { inside } = this.setup;
    const width = range.right - range.left;
    const tiles = readCells(values, range);
    const codes = new Uint16Array(tiles.length);
    for (let row = range.top, at = 0; row < range.bottom; row++) {
      const nearestRow = Math.max(inside.top, Math.min(row, inside.bottom - 1));
      for (let column = range.left; column < range.right; column++, at++) {
        const nearestColumn = Math.max(inside.left, Math.min(column, inside.right - 1));
        const tile = tiles[(nearestRow - range.top) * width + nearestColumn - range.left];
        const code = (tile && this.codes.get(withoutFlips(tile))) || 0;
        codes[at] = nearestRow === row && nearestColumn === column ? code : code + this.codeCount;
      }
    }
    return { codes, width };
  }

  /** Tiles that lie between cells, as on a dual grid, need a match just outside the scene to cover its last strip. */
  private reachesIn({ offset, outside }: TileRule, column: number, row: number): boolean {
    const { left, top, right, bottom } = this.setup.inside;
    const leadsIn = (at: number, start: number, end: number, by: number) => (at < start ? by > 0 : at < end || by < 0);
    const seesOutside = outside === 'nearest' || outside === 'empty';
    return seesOutside && leadsIn(column, left, right, offset.x) && leadsIn(row, top, bottom, offset.y);
  }

  private matchCell(window: Window, at: number, column: number, row: number, found: Match[]): void {
    const { seed } = this.setup;
    const isOutside = window.codes[at] >= this.codeCount;
    for (const ready of this.candidatesFor(window.codes[at])) {
      const { rule } = ready;
      if (isOutside && !this.reachesIn(rule, column, row)) continue;
      let isCovered = false;
      for (const mirror of ready.mirrors) {
        if (!fits(ready, window, at, mirror)) continue;
        if (!isAllowedAt(rule, seed, column, row)) break;
        const block = rule.blocks[rollAt(seed + rule.id + mirror, column, row, rule.blocks.length)];
        found.push({ ruleIndex: ready.index, column, row, mirror, block });
        if (rule.stops) return;
        isCovered ||= ready.covering.has(block);
      }
      if (isCovered) return;
    }
  }

  /** The matches on the cells of the range, in reading order. */
  matches(values: CellGrid, mask: CellGrid, wanted: CellRange): Match[] {
    const range = intersectBoxes(wanted, growBox(this.setup.inside, 1));
    const found: Match[] = [];
    if (range.left >= range.right || range.top >= range.bottom) return found;
    // The nearest cell inside must be in the window too.
    const margin = Math.max(1, radiusOf(this.setup));
    const window = this.windowOf(values, growBox(range, margin));
    const masked = readCells(mask, range);
    for (let row = range.top, index = 0; row < range.bottom; row++) {
      let at = (row - range.top + margin) * window.width + margin;
      for (let column = range.left; column < range.right; column++, at++, index++) {
        if (!masked[index]) this.matchCell(window, at, column, row, found);
      }
    }
    return found;
  }
}
