import './buttons.css';
import type { LucideIcon } from 'lucide-react';
import { Tooltip as RadixTooltip } from 'radix-ui';
import type { ComponentProps, FocusEvent, ReactNode } from 'react';
import { showKeys } from './keys.ts';

type Side = 'top' | 'right' | 'bottom' | 'left';

export function Keys({ keys }: { keys?: string }) {
  return keys ? <kbd>{showKeys(keys)}</kbd> : null;
}

/** A menu or dialog that closes gives the focus back to its button. A tooltip then would cover what was just made. */
function ignoreUnlessTabbedTo(event: FocusEvent): void {
  if (!event.relatedTarget || !event.currentTarget.matches(':focus-visible')) event.preventDefault();
}

export function Tooltip({
  label,
  keys,
  side = 'bottom',
  children,
}: {
  label: string;
  keys?: string;
  side?: Side;
  children: ReactNode;
}) {
  return (
    <RadixTooltip.Root>
      <RadixTooltip.Trigger asChild onFocus={ignoreUnlessTabbedTo}>
        {children}
      </RadixTooltip.Trigger>
      <RadixTooltip.Portal>
        <RadixTooltip.Content className="tooltip" side={side} sideOffset={6} collisionPadding={6}>
          {label}
          <Keys keys={keys} />
        </RadixTooltip.Content>
      </RadixTooltip.Portal>
    </RadixTooltip.Root>
  );
}

export interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  tone?: 'plain' | 'quiet' | 'primary' | 'danger';
}

export function Button({ icon: Icon, tone = 'plain', children, ...rest }: ButtonProps) {
  return (
    <button type="button" className="button" data-tone={tone} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  /** Its accessible name and its tooltip. */
  label: string;
  keys?: string;
  side?: Side;
  /** Given for a button that toggles. */
  pressed?: boolean;
}

export function IconButton({ icon: Icon, label, keys, side, pressed, ...rest }: IconButtonProps) {
  return (
    <Tooltip label={label} keys={keys} side={side}>
      <button type="button" className="icon-button" aria-label={label} aria-pressed={pressed} {...rest}>
        <Icon />
      </button>
    </Tooltip>
  );
}
