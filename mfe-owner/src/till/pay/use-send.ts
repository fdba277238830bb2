import { createSale, isApiError, type KeyHeader, paths, request, type Sale } from '@nikhaar/contract';
import { isRefusal, newRequestKey, refresh } from '@nikhaar/shared-ui/data';
import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import type { JustBilled } from '../../sales/just-billed';
import type { Attempt, KeptDraft } from '../draft/use-kept-draft';

const isReuse = (error: unknown): boolean => isApiError(error) && error.code === 'idempotency_key_reused';

interface Outcome extends JustBilled {
  sale: Sale;
}

/** A key that is used up answers only the order that used it, so the unanswered ones are tried until that is found. */
async function send(
  salonId: number,
  headers: KeyHeader,
  attempt: Attempt,
  earlier: readonly Attempt[],
): Promise<Outcome> {
  try {
    const sale = await request(createSale, { params: { id: salonId }, headers, body: attempt.body });
    return { sale, cash: attempt.cash };
  } catch (error) {
    const [next, ...others] = earlier;
    if (!isReuse(error) || !next) throw error;
    return { ...(await send(salonId, headers, next, others)), wasSaved: true };
  }
}

interface Sending {
  mutation: UseMutationResult<Outcome, Error, Attempt>;
  /** An order got no answer, and no later try has shown that it was not saved. */
  isInDoubt: boolean;
  /** Leaves the till for a finished bill. */
  finish: (saleId: number, billed: JustBilled) => void;
}

export function useSend(salonId: number, { key, unanswered, update, forget }: KeptDraft): Sending {
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const [wasRefused, setRefused] = useState(false);
  const isFinished = useRef(false);

  function finish(saleId: number, billed: JustBilled): void {
    if (isFinished.current) return;
    isFinished.current = true;
    forget();
    void navigate(paths.sale(saleId), { replace: true, state: { billed } });
  }

  const mutation = useMutation({
    async mutationFn(attempt: Attempt): Promise<Outcome> {
      const others = unanswered.filter((each) => JSON.stringify(each) !== JSON.stringify(attempt));
      update(() => ({ unanswered: [...others, attempt] }));
      try {
        const outcome = await send(salonId, key, attempt, others);
        if (!outcome.sale.voided_at) return outcome;
        // The lost try was saved and has been undone since, so this is a new bill.
        const fresh = newRequestKey();
        update(() => ({ key: fresh, unanswered: [attempt] }));
        return await send(salonId, fresh, attempt, []);
      } catch (error) {
        setRefused(isRefusal(error));
        if (isRefusal(error)) update(() => ({ unanswered }));
        throw error;
      }
    },
    onSuccess: ({ sale, ...billed }) => finish(sale.id, billed),
    onSettled() {
      void refresh(queryClient, createSale.changes);
    },
  });
  return { mutation, finish, isInDoubt: unanswered.length > 0 && !wasRefused };
}
