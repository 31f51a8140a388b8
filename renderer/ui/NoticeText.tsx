import './layout.css';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';

const ICONS = { success: <CircleCheck />, warning: <TriangleAlert />, error: <CircleAlert /> };

interface Props {
  tone: keyof typeof ICONS;
  title: string;
  details: readonly string[];
}

export function NoticeText({ tone, title, details }: Props) {
  return (
    <div className="notice" data-tone={tone}>
      {ICONS[tone]}
      <div>
        <strong>{title}</strong>
        {[...new Set(details)].map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
      </div>
    </div>
  );
}
