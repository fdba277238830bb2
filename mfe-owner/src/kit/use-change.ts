import { errorMessage } from '@nikhaar/shared-ui';
import { type Toast, toast } from '@nikhaar/shared-ui/singleton';
import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';

type Message = Pick<Toast, 'title' | 'text'>;

/** A salon's set-up feeds search, free times, the diary and the public page, so a change outdates them all. */
const ABOUT_SALONS = /^\/api\/(salons|my-salons|services|appointments|favou?rites)/;

/** The function to call after a change: it reloads what is on show, then says that the change was made. */
export function useChanged(): (message?: Message) => Promise<void> {
  const queryClient = useQueryClient();
  return async (message) => {
    await queryClient.invalidateQueries({
      predicate: ({ queryKey }) => ABOUT_SALONS.test(String(queryKey[0])),
    });
    if (message) toast({ kind: 'success', ...message });
  };
}

/** Toasts the server's words, or `text` when it gave none. */
export function toastFailure(error: unknown, { title, text }: Message = { title: 'Error' }): void {
  toast({ kind: 'error', title, text: errorMessage(error, text) });
}

interface ChangeOptions {
  done: Message;
  failed?: Message;
  /** Runs whatever the outcome: a confirmation must close for the toast behind it to be read. */
  onSettled?: () => void;
}

/** A change that needs no form. A refusal reloads too, as it often means that the page was out of date. */
export function useChange<Input = void>(
  send: (input: Input) => Promise<unknown>,
  { done, failed, onSettled }: ChangeOptions,
): UseMutationResult<unknown, Error, Input> {
  const changed = useChanged();
  return useMutation({
    mutationFn: send,
    onSuccess: () => changed(done),
    onError(error) {
      toastFailure(error, failed);
      void changed();
    },
    onSettled,
  });
}
