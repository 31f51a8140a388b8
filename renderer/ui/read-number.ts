export interface NumberRange {
  min?: number;
  max?: number;
  /** An exclusive lower bound. */
  above?: number;
  whole?: boolean;
}

/** Reads a typed number, with a point or a comma before its fraction, or says what is wrong with it. */
export function readNumber(
  text: string,
  { min, max, above, whole }: NumberRange,
): { value?: number; problem?: string } {
  const value = Number(text.replace(',', '.'));
  if (!text.trim() || !Number.isFinite(value)) return { problem: 'Type a number.' };
  if (whole && !Number.isInteger(value)) return { problem: 'Type a whole number.' };
  if (above !== undefined && value <= above) return { problem: `It must be above ${above}.` };
  if (min !== undefined && value < min) return { problem: `It must be ${min} or more.` };
  if (max !== undefined && value > max) return { problem: `It must be ${max} or less.` };
  return { value };
}
