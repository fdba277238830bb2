import type { CallInput, WriteCall } from '@nikhaar/contract';
import { useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';

/** Owners and other admins change these lists, so they reload on every visit. */
export const FRESH = { staleTime: 0, refetchOnWindowFocus: true } as const;

type Act = <C extends WriteCall>(call: C, input: CallInput<C>, done: string) => Promise<void>;

/** Makes an admin's call, and says that it is done and to what. */
export function useAdminAction(target: string): Act {
  const write = useWrite();
  return async (call, input, done) => {
    await write(call, input, () => toast({ kind: 'success', title: done, text: target }));
  };
}
