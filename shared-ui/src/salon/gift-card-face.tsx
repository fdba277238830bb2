import type { GiftCard } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { formatRupees } from '../format/money';
import { useT } from '../language/use-t';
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
  const t = useT();
  const { salon_name, recipient, amount, balance, status, code, expires_at } = card;
  return (
    <Face aria-label={t('Gift card ending in {digits}', { digits: code.slice(-4) })}>
      <div>
        <Eyebrow>{t('Gift Card')}</Eyebrow>
        <CardTitle>{salon_name}</CardTitle>
        {recipient && <small>{t('For {name}', { name: recipient })}</small>}
      </div>
      <p>
        <Amount>{formatRupees(balance)}</Amount>{' '}
        {balance < amount && <small>{t('left of {amount}', { amount: formatRupees(amount) })}</small>}
      </p>
      <p>
        <Code>{code}</Code>
        <small>
          {status === 'spent'
            ? card.voided
              ? t('Void, and refunded')
              : t('Fully used')
            : t(status === 'expired' ? 'Expired on {date}' : 'Valid until {date}', {
                date: t.date(expires_at),
              })}
        </small>
      </p>
    </Face>
  );
}
