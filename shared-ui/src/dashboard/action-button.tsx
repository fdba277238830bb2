import { Button, type ButtonProps, errorMessage } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { onFirstClick } from './first-click';

/** A row's button that acts at once, spins for as long as that takes, and shows a failure as a toast. */
export function ActionButton({
  action,
  ...rest
}: ButtonProps & { action: () => Promise<unknown> }): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: action,
    onError: (error) => toast({ kind: 'error', title: 'That did not work', text: errorMessage(error) }),
  });
  return <Button size="small" busy={isPending} onClick={onFirstClick(mutate)} {...rest} />;
}
