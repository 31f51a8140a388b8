/** Gives milliseconds. */
export type Clock = () => number;

export const wallClock: Clock = () => performance.now();

/** Over all threads. Other programs disturb it less than they do the wall clock. */
export const processorClock: Clock = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]) => sum(values) / values.length;
export const geometricMean = (values: readonly number[]) => Math.exp(mean(values.map(Math.log)));

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((values.length * percent) / 100) - 1)];
}

export async function timed<T>(clock: Clock, work: () => T | Promise<T>): Promise<{ time: number; result: T }> {
  const start = clock();
  const result = await work();
  return { time: clock() - start, result };
}

/** The least time of each piece of work. They take turns, so that a busy spell of the machine falls on all alike. */
export async function quickest(clock: Clock, rounds: number, works: readonly (() => unknown)[]): Promise<number[]> {
  const least = works.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [i, work] of works.entries()) least[i] = Math.min(least[i], (await timed(clock, work)).time);
  }
  return least;
}

/** The times of one series of calls that is run several times over. */
export class Laps {
  private readonly means: number[] = [];
  private readonly rounds: number[][] = [];

  constructor(private readonly clock: Clock) {}

  run<Input, Result>(inputs: readonly Input[], work: (input: Input) => Result): Result[] {
    const times: number[] = [];
    const start = this.clock();
    const results = inputs.map((input) => {
      const before = performance.now();
      const result = work(input);
      times.push(performance.now() - before);
      return result;
    });
    this.means.push((this.clock() - start) / inputs.length);
    this.rounds.push(times);
    return results;
  }

  /** Of the quickest round, with whatever garbage collection fell in it. */
  get mean(): number {
    return Math.min(...this.means);
  }

  /** Over the calls, each at its median over the rounds: it shows the hard calls rather than the machine's hiccups. */
  get percentile99(): number {
    const typical = this.rounds[0].map((_, call) =>
      percentile(
        this.rounds.map((times) => times[call]),
        50,
      ),
    );
    return percentile(typical, 99);
  }
}
