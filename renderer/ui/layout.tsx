import './layout.css';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

/** A padded block of fields or readouts. */
export function Section({ title, actions, children }: { title?: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <div className="section">
      {title && (
        <div className="section-heading">
          <h3>{title}</h3>
          {actions}
        </div>
      )}
      {children}
    </div>
  );
}

/** A value that cannot be edited, laid out like a field. */
export function Readout({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="field readout">
      <span>{label}</span>
      <span>{children}</span>
    </div>
  );
}

/** A row of figures, each over its name. */
export function Figures({ figures }: { figures: Record<string, string> }) {
  return (
    <dl className="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Swatch({ color }: { color: string }) {
  return <span className="swatch" style={{ background: color }} />;
}

/** Says what is missing, and what to do next. */
export function EmptyState({
  icon: Icon,
  title,
  action,
  children,
}: {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className="empty-state">
      <Icon />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}
