import { errorMessage } from '@nikhaar/shared-ui';
import { useWrite, type Write } from '@nikhaar/shared-ui/data';
import { type Toast, toast } from '@nikhaar/shared-ui/singleton';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';

type ToastText = Pick<Toast, 'title' | 'text'>;

export function toastDone(words: ToastText): void {
  toast({ kind: 'success', ...words });
}

/** Toasts the server's words, or `text` when it gave none. */
export function toastFailure(error: unknown, { title, text }: ToastText = { title: 'Error' }): void {
  toast({ kind: 'error', title, text: errorMessage(error, text) });
}

interface ChangeOptions {
  done: ToastText;
  failed?: ToastText;
  /** Runs whatever the outcome: a confirmation must close for the toast behind it to be read. */
  onSettled?: () => void;
}

/** A change that needs no form. A refusal reloads too, as it often means that the page was out of date. */
export function useChange<Input = void>(
  send: (write: Write, input: Input) => Promise<unknown>,
  { done, failed, onSettled }: ChangeOptions,
): UseMutationResult<unknown, Error, Input> {
  const write = useWrite({ refreshOnFailure: true });
  return useMutation({
    mutationFn: (input) => send(write, input),
    onSuccess: () => toastDone(done),
    onError: (error) => toastFailure(error, failed),
    onSettled,
  });
}
