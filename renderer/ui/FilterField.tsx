import './fields.css';
import { Search } from 'lucide-react';

interface FilterFieldProps {
  /** Its accessible name and its placeholder. */
  label: string;
  value: string;
  /** On every key, unlike a field's `onCommit`. */
  onChange(value: string): void;
  onEnter?(): void;
}

/** Esc empties it. */
export function FilterField({ label, value, onChange, onEnter }: FilterFieldProps) {
  return (
    <div className="input filter-field">
      <Search />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        spellCheck={false}
        data-draft={value ? '' : undefined}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Escape') onChange('');
          if (key !== 'Enter') return;
          onEnter?.();
          // Outside a dialog, the next tool's key would otherwise be typed here.
          if (!currentTarget.closest('.dialog')) currentTarget.blur();
        }}
      />
    </div>
  );
}
