import { Button, Dialog, DialogActions, errorMessage, TextAreaField } from '@nikhaar/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';

const Intro = styled.div`
  display: grid;
  gap: 12px;
  margin-bottom: 16px;
  overflow-wrap: anywhere;
`;

interface TextDialogProps {
  title: string;
  label: string;
  hint?: string;
  initialText?: string;
  maxLength?: number;
  confirmLabel: string;
  danger?: boolean;
  onConfirm: (text: string) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks for the one piece of text that an action needs: a reason, or a reply. Render it to open it. */
export function TextDialog({
  title,
  label,
  hint,
  initialText = '',
  maxLength = 500,
  confirmLabel,
  danger,
  onConfirm,
  onClose,
  children,
}: TextDialogProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [error, setError] = useState<string>();
  const confirm = useMutation({
    mutationFn: (text: string) => onConfirm(text),
    onSuccess: onClose,
    onError: (failure) => setError(errorMessage(failure)),
  });

  useEffect(() => field.current?.focus(), []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const text = field.current?.value.trim();
    setError(text ? undefined : `${label} is required`);
    if (text) confirm.mutate(text);
    else field.current?.focus();
  }

  return (
    <Dialog open title={title} onClose={onClose}>
      <form onSubmit={submit}>
        <Intro>{children}</Intro>
        <TextAreaField ref={field} defaultValue={initialText} {...{ label, hint, error, maxLength }} />
        <DialogActions>
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={confirm.isPending}>
            {confirmLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
