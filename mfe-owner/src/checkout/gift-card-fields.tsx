import { type GiftCard, listGiftCards, readCode, request } from '@nikhaar/contract';
import { Button, errorMessage, formatRupees, TextField } from '@nikhaar/shared-ui';
import type { CallForm } from '@nikhaar/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import type { KeyboardEvent, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Pair } from './parts';
import type { CheckoutValues } from './sums';

const CodeRow = styled(Pair)`
  grid-template-columns: minmax(0, 1fr);
`;

function faultOf(card: GiftCard | undefined): string | undefined {
  if (!card) return 'No gift card was found with this code';
  if (card.status === 'expired') return 'This gift card has expired';
  return card.status === 'spent' ? 'This gift card has nothing left' : undefined;
}

interface GiftCardFieldsProps {
  salonId: number;
  form: CallForm<CheckoutValues>;
  owed: number;
}

/** Applying a code only reads the card and suggests an amount. The checkout itself redeems it. */
export function GiftCardFields({ salonId, form, owed }: GiftCardFieldsProps): ReactNode {
  const code = form.watch('gift_card_code') ?? '';
  const refuse = (message: string): void => form.setError('gift_card_code', { message });
  const lookUp = useMutation({
    async mutationFn(search: string) {
      const { items } = await request(listGiftCards, { params: { id: salonId }, query: { search } });
      return items.find((card) => readCode(card.code) === readCode(search));
    },
    onSuccess(card) {
      const fault = faultOf(card);
      if (fault || !card) return refuse(fault ?? '');
      form.clearErrors(['gift_card_code', 'gift_card_amount']);
      form.setValue('gift_card_amount', Math.max(0, Math.min(card.balance, owed)));
    },
    onError: (error) => refuse(errorMessage(error)),
  });
  const card = lookUp.variables === code ? lookUp.data : undefined;

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (code) lookUp.mutate(code);
  }

  return (
    <>
      <CodeRow>
        <TextField
          label="Gift card code"
          autoComplete="off"
          autoCapitalize="characters"
          onKeyDown={applyOnEnter}
          {...form.field('gift_card_code')}
        />
        <Button
          variant="outline"
          disabled={!code}
          busy={lookUp.isPending}
          onClick={() => lookUp.mutate(code)}
        >
          Apply
        </Button>
      </CodeRow>
      {Boolean(code || form.watch('gift_card_amount')) && (
        <TextField
          label="Gift card amount (₹)"
          hint={card && `This card holds ${formatRupees(card.balance)}`}
          inputMode="numeric"
          {...form.field('gift_card_amount')}
        />
      )}
    </>
  );
}
