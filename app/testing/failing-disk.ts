import fs from 'node:fs';
import { vi } from 'vitest';

const CHANGES = ['mkdirSync', 'writeFileSync', 'copyFileSync', 'renameSync', 'rmSync'];

/**
 * Runs `work` on a disk that fails its change number `step`, from 0, and every later one too if `forGood`, as when
 * the power goes. Returns the call that failed first, if one did, and what `work` threw.
 */
export function withFailingDisk(step, forGood, work) {
  let [count, failed] = [0, null];
  const spies = CHANGES.map((name) => {
    const real = fs[name];
    return vi.spyOn(fs, name).mockImplementation((file, ...rest) => {
      if (count++ !== step && !(forGood && failed)) return real(file, ...rest);
      // A write that fails has often begun.
      if (!failed && name === 'writeFileSync') real(file, rest[0].slice(0, rest[0].length >> 1));
      failed ??= name;
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC', errno: -28, syscall: name });
    });
  });
  try {
    work();
    return { failed, error: null };
  } catch (error) {
    return { failed, error };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
