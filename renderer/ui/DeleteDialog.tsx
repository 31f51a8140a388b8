import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

interface DeleteDialogProps {
  name: string;
  onCancel(): void;
  onDelete(): void;
  /** What the deletion does, and any choice about that. */
  children: ReactNode;
}

export function DeleteDialog({ name, onCancel, onDelete, children }: DeleteDialogProps) {
  return (
    <Dialog
      title={`Delete "${name}"?`}
      onCancel={onCancel}
      footer={
        <>
          <Button onClick={() => onCancel()}>Cancel</Button>
          <Button tone="danger" onClick={() => onDelete()}>
            Delete
          </Button>
        </>
      }
    >
      {children}
    </Dialog>
  );
}
