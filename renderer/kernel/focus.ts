const within = (target: EventTarget | null, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

export function isTextField(target: EventTarget | null): boolean {
  return within(target, 'textarea, [contenteditable], input:not([type=checkbox], [type=color], [type=range])');
}

/** Whether the key goes to a text field. */
export function isTyping(event: Event): boolean {
  return isTextField(event.target);
}

/** Whether the key goes to an open menu or drop-down list. */
export function isInPopup(event: Event): boolean {
  return within(event.target, '[data-radix-popper-content-wrapper]');
}

/** A field commits its text on losing the focus. */
export function commitFocusedField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function focusMap(): void {
  globalThis.document?.querySelector<HTMLElement>('[data-panel=map]')?.focus();
}
