const COLOR_NAMES = [
  'accent',
  'selection',
  'collider',
  'danger',
  'route',
  'object',
  'link',
  'door',
  'teleport',
  'item',
  'spawn',
  'paper',
  'edge',
  'grid',
  'foreground',
  'halo',
] as const;

/** Each colour is the CSS variable `--map-NAME`. */
export type CanvasTheme = Record<(typeof COLOR_NAMES)[number] | 'font', string>;

export function readCanvasTheme(): CanvasTheme {
  const style = getComputedStyle(document.documentElement);
  const colors = COLOR_NAMES.map((name) => [name, style.getPropertyValue(`--map-${name}`).trim()]);
  return { ...Object.fromEntries(colors), font: style.fontFamily };
}
