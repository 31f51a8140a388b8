import './layout.css';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { Notice } from '../document/notices.ts';

const ICONS = { success: <CircleCheck />, warning: <TriangleAlert />, error: <CircleAlert /> };

export function NoticeText({ tone, title, details }: Omit<Notice, 'id'>) {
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
