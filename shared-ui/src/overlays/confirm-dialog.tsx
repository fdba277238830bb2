import type { ReactNode } from 'react';
import { Button } from '../actions/button';
import { useT } from '../language/use-t';
import { Dialog, DialogActions } from './dialog';

interface ConfirmDialogProps {
  open: boolean;
  title: string;
  confirmLabel: string;
  cancelLabel?: string;
  /** The action destroys something. */
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog({
  confirmLabel,
  cancelLabel,
  danger,
  busy,
  onConfirm,
  children,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  const t = useT();
  return (
    <Dialog {...dialog}>
      {children}
      <DialogActions>
        <Button variant="outline" onClick={dialog.onClose}>
          {cancelLabel ?? t('Cancel')}
        </Button>
        <Button variant={danger ? 'danger' : 'primary'} busy={busy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
