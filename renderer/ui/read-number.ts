export interface NumberRange {
  min?: number;
  max?: number;
  /** An exclusive lower bound. */
  above?: number;
  whole?: boolean;
}

/** By the sign before the fraction: a number whose thousands are set apart, with that separator as the first group. */
const GROUPED = {
  '.': /^[+-]?[1-9]\d{0,2}([,\s'’])\d{3}(\1\d{3})*(\.\d*)?$/,
  ',': /^[+-]?[1-9]\d{0,2}([.\s'’])\d{3}(\1\d{3})*(,\d*)?$/,
};

function readWith(decimalSign: keyof typeof GROUPED, text: string): number {
  const separator = GROUPED[decimalSign].exec(text)?.[1];
  const digits = separator ? text.replaceAll(separator, '') : text;
  return decimalSign === ',' && digits.includes('.') ? Number.NaN : Number(digits.replace(decimalSign, '.'));
}

/** The numbers that the text could mean: "1,200" is 1200 in English and 1.2 in German. */
function meaningsOf(typed: string, whole = false): number[] {
  const text = typed.trim().replace('−', '-');
  if (!text) return [];
  // The fields themselves show a point before the fraction, so "1.200" is in doubt only where a fraction cannot be.
  const isPlain = !whole && Number.isFinite(Number(text));
  const read = isPlain ? [Number(text)] : [readWith('.', text), readWith(',', text)];
  const meanings = [...new Set(read.filter(Number.isFinite))].sort((a, b) => Math.abs(b) - Math.abs(a));
  return whole && meanings.some(Number.isInteger) ? meanings.filter(Number.isInteger) : meanings;
}

export const looksLikeNumber = (text: string) => meaningsOf(text).length > 0;

/** Reads a typed number, with a point or a comma before its fraction, or says what is wrong with it. */
export function readNumber(
  text: string,
  { min, max, above, whole }: NumberRange,
): { value?: number; problem?: string } {
  const [value, other] = meaningsOf(text, whole);
  if (value === undefined) return { problem: 'Type a number.' };
  if (other !== undefined) return { problem: `That can be read in two ways. Type ${value} or ${other}.` };
  if (whole && !Number.isInteger(value)) return { problem: 'Type a whole number.' };
  if (above !== undefined && value <= above) return { problem: `It must be above ${above}.` };
  if (min !== undefined && value < min) return { problem: `It must be ${min} or more.` };
  if (max !== undefined && value > max) return { problem: `It must be ${max} or less.` };
  return { value };
}
