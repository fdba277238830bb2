import type { GiftCard } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatDate } from '../format/days';
import { formatRupees } from '../format/money';
import { CardTitle, Eyebrow } from '../layout/typography';
import { jaaliPanel } from '../theme/surfaces';
import { color, radius, text } from '../theme/tokens';

const Face = styled.article`
  ${jaaliPanel}
  display: grid;
  align-content: space-between;
  gap: 20px;
  max-width: 440px;
  min-height: 250px;
  padding: 24px;
  border-radius: ${radius.card};
  overflow-wrap: anywhere;
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;

  h2 {
    color: inherit;
  }

  ${Eyebrow} {
    color: ${color.marigold};
  }

  small {
    color: ${color.onNight};
    font-size: ${text.small};
  }
`;

const Amount = styled.strong`
  color: ${color.marigold};
  font-size: ${text.h1};
  line-height: 1.1;
`;

const Code = styled.code`
  display: block;
  font-size: ${text.lead};
  letter-spacing: 0.08em;
  -webkit-user-select: all;
  user-select: all;
`;

export function GiftCardFace({ card }: { card: GiftCard }): ReactNode {
  const { salon_name, recipient, amount, balance, status, code, expires_at } = card;
  return (
    <Face aria-label={`Gift card ending in ${code.slice(-4)}`}>
      <div>
        <Eyebrow>Gift Card</Eyebrow>
        <CardTitle>{salon_name}</CardTitle>
        {recipient && <small>For {recipient}</small>}
      </div>
      <p>
        <Amount>{formatRupees(balance)}</Amount>{' '}
        {balance < amount && <small>left of {formatRupees(amount)}</small>}
      </p>
      <p>
        <Code>{code}</Code>
        <small>
          {status === 'spent'
            ? card.voided
              ? 'Void, and refunded'
              : 'Fully used'
            : `${status === 'expired' ? 'Expired on' : 'Valid until'} ${formatDate(expires_at)}`}
        </small>
      </p>
    </Face>
  );
}
