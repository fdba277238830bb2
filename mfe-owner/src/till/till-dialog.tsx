import { Button, Dialog } from '@nikhaar/shared-ui';
import { DialogForm, PinnedActions, Stack } from '@nikhaar/shared-ui/dashboard';
import { type ReactNode, useEffect, useRef } from 'react';
import { styled } from 'styled-components';

const Actions = styled(PinnedActions)`
  > [role] {
    flex-basis: 100%;
  }
`;

interface TillDialogProps {
  title: string;
  submitLabel: string;
  busy?: boolean;
  /** Stays in view above the buttons. */
  notice?: ReactNode;
  /** A button in place of Cancel. */
  other?: ReactNode;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form that works on the draft, where `FormDialog` is one call's. A field marked `data-first` starts with the focus. */
export function TillDialog({
  title,
  submitLabel,
  busy,
  notice,
  other,
  onSubmit,
  onClose,
  children,
}: TillDialogProps): ReactNode {
  const ref = useRef<HTMLFormElement>(null);
  useEffect(() => ref.current?.querySelector<HTMLElement>('[data-first]')?.focus(), []);

  return (
    <Dialog open title={title} onClose={onClose}>
      <DialogForm
        ref={ref}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <Stack>{children}</Stack>
        <Actions>
          {notice}
          {other || (
            <Button variant="outline" onClick={onClose}>
              Cancel
            </Button>
          )}
          <Button type="submit" busy={busy}>
            {submitLabel}
          </Button>
        </Actions>
      </DialogForm>
    </Dialog>
  );
}
