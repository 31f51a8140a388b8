import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Encoding from 'encoding-japanese';
import { InputError } from '../errors.ts';
import { enforceLimit } from '../scene/limits.ts';
import { fileNameOf } from './paths.ts';

/**
 * From the detector's names to the decoder's. The detector takes the first that the bytes are valid in, and any bytes
 * are valid in its UNICODE. Shift-JIS is left out: "Mäki" in Windows-1252 is valid Shift-JIS too.
 */
const ENCODINGS = { UTF16LE: 'utf-16le', UTF16BE: 'utf-16be', UTF8: 'utf-8', UNICODE: 'windows-1252' };
type Detected = keyof typeof ENCODINGS;
/** UTF-16 shows in a file's first signs. The detector would search all of a large file for it, once for each order. */
const UTF_16_SAMPLE_BYTES = 4096;

/** Hands `read` the text of a file that a user or another program saved. An uncertain encoding gets a warning. */
export function readText<T>(
  { path, bytes }: { path: string; bytes: Uint8Array },
  warn: (warning: string) => void,
  read: (text: string) => T,
): T {
  enforceLimit('fileBytes', bytes.length);
  if (!bytes.length) return read('');
  const detected = (Encoding.detect(bytes.subarray(0, UTF_16_SAMPLE_BYTES), ['UTF16LE', 'UTF16BE']) ||
    Encoding.detect(bytes, ['UTF8', 'UNICODE'])) as Detected;
  const notice =
    detected === 'UNICODE'
      ? `${fileNameOf(path)} is not valid UTF-8, and was read as Windows-1252. ` +
        'If it is in another encoding, such as Shift-JIS, its text is wrong: save it as UTF-8.'
      : `${fileNameOf(path)} was read as UTF-16, since it holds NUL bytes.`;
  if (detected === 'UNICODE') warn(notice);
  try {
    return read(legacyHookDecode(bytes, ENCODINGS[detected]));
  } catch (error) {
    // A fault in the syntax may come from the encoding: Shift-JIS has backslashes inside its letters.
    const isSyntaxFault = error instanceof InputError && /\bline \d/.test(error.message);
    throw isSyntaxFault && detected !== 'UTF8' ? new InputError(`${error.message} ${notice}`) : error;
  }
}
