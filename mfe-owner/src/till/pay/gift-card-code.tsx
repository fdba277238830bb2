import { type GiftCard, listGiftCards, readCode, request } from '@nikhaar/contract';
import { Button, errorMessage, TextField } from '@nikhaar/shared-ui';
import { useMutation } from '@tanstack/react-query';
import type { KeyboardEvent, ReactNode } from 'react';
import { styled } from 'styled-components';

const CodeRow = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: 12px;

  > button {
    margin-top: 29px;
  }
`;

function faultOf(card: GiftCard | null): string | undefined {
  if (!card) return 'No gift card was found with this code';
  if (card.voided) return 'This gift card is void';
  if (card.status === 'expired') return 'This gift card has expired';
  return card.status === 'spent' ? 'This gift card has nothing left' : undefined;
}

interface GiftCardCodeProps {
  salonId: number;
  code: string;
  error: string | undefined;
  onType: (code: string) => void;
  onFound: (card: GiftCard) => void;
}

/** Applying a code only reads the card. The sale itself redeems it. */
export function GiftCardCode({ salonId, code, error, onType, onFound }: GiftCardCodeProps): ReactNode {
  const lookUp = useMutation({
    async mutationFn(search: string) {
      const { items } = await request(listGiftCards, { params: { id: salonId }, query: { search } });
      const isTyped = (code?: string): boolean => code !== undefined && readCode(code) === readCode(search);
      return items.find((card) => isTyped(card.code) || isTyped(card.old_code)) ?? null;
    },
    onSuccess(card) {
      if (card && !faultOf(card)) onFound(card);
    },
  });
  const refusal = lookUp.error
    ? errorMessage(lookUp.error)
    : lookUp.isSuccess
      ? faultOf(lookUp.data)
      : undefined;

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (code.trim()) lookUp.mutate(code);
  }

  return (
    <CodeRow>
      <TextField
        label="Gift card code"
        autoComplete="off"
        autoCapitalize="characters"
        maxLength={40}
        value={code}
        error={(lookUp.variables === code && refusal) || error}
        onChange={({ target }) => onType(target.value)}
        onKeyDown={applyOnEnter}
      />
      <Button
        variant="outline"
        disabled={!code.trim()}
        busy={lookUp.isPending}
        onClick={() => lookUp.mutate(code)}
      >
        Apply
      </Button>
    </CodeRow>
  );
}
