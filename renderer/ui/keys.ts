export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'keyCode' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'getModifierState'
>;

export const isMac = () => globalThis.navigator?.platform.startsWith('Mac') === true;

/** By physical key, the signs of a US keyboard that shortcuts use. */
const US_SIGNS: Record<string, string> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Minus: '-',
  Equal: '=',
};

/** The Latin letter, digit or sign that a key stands for when it types something else. */
function latinNameOf({ key, code, keyCode }: KeyPress): string | undefined {
  // Only `keyCode` follows the layout here: on AZERTY it says W for the W key, whose `code` is KeyZ.
  const assigned = String.fromCharCode(keyCode);
  if (/[A-Z0-9]/.test(assigned)) return assigned;
  return US_SIGNS[code] ?? (/^[ -~]$/.test(key) ? undefined : /^(?:Key|Digit)(.)$/.exec(code)?.[1]);
}

/** Windows may report AltGr as Ctrl and Alt. The two then type a sign, or a letter such as the Polish ń. */
function isAltGraph(press: KeyPress): boolean {
  const isLayoutCharacter = /^(\P{Letter}|\p{Script=Latin})$/u.test(press.key) && !/[a-z]/i.test(press.key);
  return press.getModifierState('AltGraph') || (press.ctrlKey && press.altKey && isLayoutCharacter);
}

/**
 * The ways in which a command's `keys` may spell a key press, best first: by what it types, then by the Latin key in
 * its place. `Ctrl` is Command on a Mac. A Mac's Control, and the Windows key elsewhere, are in no shortcut.
 */
export function spellingsOf(press: KeyPress, onMac = isMac()): string[] {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = press;
  if (onMac ? ctrlKey : metaKey) return [];
  const ctrl = onMac ? metaKey : ctrlKey;
  const withModifiers = (name: string) =>
    [ctrl && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+');
  if (key === ' ') return [withModifiers('Space')];
  if (key.length > 1 && key !== 'Dead') return [withModifiers(key)];
  if (!onMac && isAltGraph(press)) return [key];
  if (/^[a-z]$/i.test(key)) return [withModifiers(key.toUpperCase())];
  // Shift and Option do not count for a digit or sign, which needs them on one layout and not on another.
  const typed = ctrl ? `Ctrl+${key}` : key;
  const latinName = latinNameOf(press);
  return latinName ? [typed, withModifiers(latinName)] : [typed];
}

const ARROWS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };
const NAMES: Record<string, string> = { ...ARROWS, Escape: 'Esc', Delete: 'Del' };
const MAC_NAMES: Record<string, string> = { ...NAMES, Ctrl: '⌘', Alt: '⌥', Shift: '⇧' };

/** Keys as the platform writes them. */
export function showKeys(keys: string, onMac = isMac()): string {
  return keys
    .split(/(?<=[^+])\+/)
    .map((name) => (onMac ? MAC_NAMES : NAMES)[name] ?? name)
    .join(onMac ? '' : '+');
}

/** A sentence that names Ctrl or Alt, with the names that those keys have on the platform. */
export function nameModifiers(sentence: string, onMac = isMac()): string {
  return onMac ? sentence.replace(/\bCtrl\b/g, 'Command').replace(/\bAlt\b/g, 'Option') : sentence;
}
