import { vi } from 'vitest';
import { runProgram } from '../cli/program.ts';

/** Runs the command line in this process. */
export async function polku(...args) {
  const output = { stdout: '', stderr: '' };
  const spies = Object.keys(output).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      output[name] += text;
      return true;
    }),
  );
  try {
    const status = await runProgram(args);
    return { status, ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
