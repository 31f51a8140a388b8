type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** A key press as a command's `keys` spell it. Command on a Mac counts as Ctrl. */
export function keysOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string {
  const isCharacter = key.length === 1;
  // If the layout or the Option key gives no Latin letter, the physical key is used.
  const physicalKey = isCharacter && key > '~' ? /^Key(.)$/.exec(code)?.[1] : undefined;
  const name = physicalKey ?? (key === ' ' ? 'Space' : isCharacter ? key.toUpperCase() : key);
  // A digit or sign may need Shift on one layout and not on another.
  const shiftCounts = name.length > 1 || /[A-Z]/.test(name);
  // Or it may need Option or AltGr, which Windows reports as Ctrl and Alt.
  const needsAlt = altKey && !shiftCounts;
  return [
    (metaKey || (ctrlKey && !needsAlt)) && 'Ctrl',
    altKey && !needsAlt && 'Alt',
    shiftKey && shiftCounts && 'Shift',
    name,
  ]
    .filter(Boolean)
    .join('+');
}

const ARROWS = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };
const NAMES: Record<string, string> = { ...ARROWS, Escape: 'Esc', Delete: 'Del' };
const MAC_NAMES: Record<string, string> = { ...NAMES, Ctrl: '⌘', Alt: '⌥', Shift: '⇧' };

/** Keys as the platform writes them. */
export function showKeys(keys: string, isMac = navigator.platform.startsWith('Mac')): string {
  return keys
    .split(/(?<=[^+])\+/)
    .map((name) => (isMac ? MAC_NAMES : NAMES)[name] ?? name)
    .join(isMac ? '' : '+');
}
