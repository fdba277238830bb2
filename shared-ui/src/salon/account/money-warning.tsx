import { type Account, formatRupees } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Notice } from '../../feedback/notice';
import { useT } from '../../language/use-t';

const Lines = styled.ul`
  display: grid;
  gap: 6px;
  margin-top: 4px;

  code {
    white-space: nowrap;
  }
`;

/** Names the credit, gift cards and deposits that would go out of sight with a closed account. */
export function MoneyWarning({ account: { credit, gift_cards, deposits } }: { account: Account }): ReactNode {
  const t = useT();
  if (credit.length + gift_cards.length + deposits.length === 0) return null;
  return (
    <Notice kind="warning" title={t('You still have money to spend')}>
      <Lines>
        {credit.map(({ salon_id, salon_name, amount }) => (
          <li key={salon_id}>
            {t.rich('<b>{amount} of referral credit</b> at {salon} will be lost.', {
              amount: formatRupees(amount),
              salon: salon_name,
              b: (text) => <strong>{text}</strong>,
            })}
          </li>
        ))}
        {gift_cards.map(({ code, salon_name, balance, expires_at }) => (
          <li key={code}>
            {t.rich(
              '<b>A gift card with {amount}</b> at {salon} will leave your profile. Note its code, {code}, to use it until {date}.',
              {
                amount: formatRupees(balance),
                salon: salon_name,
                code: <code>{code}</code>,
                date: t.date(expires_at),
                b: (text) => <strong>{text}</strong>,
              },
            )}
          </li>
        ))}
        {deposits.map(({ code, salon_name, amount, phone_display }) => (
          <li key={code}>
            {t.rich(
              '<b>A deposit of {amount}</b> is with {salon}. Note its code, {code}, and the salon’s number, {phone}, to ask for it back.',
              {
                amount: formatRupees(amount),
                salon: salon_name,
                code: <code>{code}</code>,
                phone: phone_display,
                b: (text) => <strong>{text}</strong>,
              },
            )}
          </li>
        ))}
      </Lines>
    </Notice>
  );
}
