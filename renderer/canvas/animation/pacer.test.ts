import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Expiries } from './expiries.ts';
import { Pacer } from './pacer.ts';

const box = (left, right) => ({ left, top: 0, right, bottom: 16 });
const at = (milliseconds) => ({ milliseconds, isRunning: true });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('only the parts whose frames have changed go stale, and only those in view are waited for', () => {
  const expiries = new Expiries();
  const moment = expiries.momentAt(0, box(0, 100));
  moment.showsUntil(100, box(0, 16));
  moment.showsUntil(100, box(16, 32));
  moment.showsUntil(250, box(90, 106));
  moment.showsUntil(50, box(100, 116));
  expect([box(0, 100), box(50, 100), box(40, 60)].map((view) => expiries.nextIn(view))).toEqual([100, 250, Infinity]);
  expect([99, 100, 200, 300].map((time) => expiries.take(time))).toEqual([null, box(0, 32), null, box(90, 100)]);
});

test('a redraw is asked for when the next frame is due, and never while nothing will change', () => {
  const [pacer, redraw] = [new Pacer(), vi.fn()];
  pacer.schedule(at(40), Infinity, redraw);
  pacer.schedule({ milliseconds: 40, isRunning: false }, 100, redraw);
  expect(vi.getTimerCount()).toBe(0);
  pacer.schedule(at(40), 100, redraw);
  vi.advanceTimersByTime(59);
  expect(redraw).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(redraw).toHaveBeenCalledOnce();
});

test('a stroke holds every step, a pan holds a costly one, and a costly one is followed by a rest', () => {
  const pacer = new Pacer();
  expect([pacer.follow(at(100), 100, 'editing'), pacer.milliseconds]).toEqual([false, 0]);
  expect([pacer.follow(at(100), 100, 'moving'), pacer.milliseconds]).toEqual([true, 100]);
  pacer.noteStep(50);
  expect(pacer.follow(at(200), 200, 'still')).toBe(false);
  vi.advanceTimersByTime(150);
  expect(['moving', 'still'].map((activity) => pacer.follow(at(250), 200, activity))).toEqual([false, true]);
});
