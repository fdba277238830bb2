import { formatRupees, listMyBalances, type OwnBalance } from '@nikhaar/contract';
import { Card, CardTitle, type Translator, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { describeLastDay, describeLeft } from '@nikhaar/shared-ui/salon';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const AtSalon = styled.div`
  margin-top: 12px;
  overflow-wrap: anywhere;
`;

function linesOf(t: Translator, { due, wallet, packages }: OwnBalance): string[] {
  const held = packages.map((each) =>
    [each.name, describeLeft(each, t), describeLastDay(each.expires_on, t)].join(' · '),
  );
  return [
    ...(wallet > 0 ? [t('{amount} in your wallet', { amount: formatRupees(wallet) })] : []),
    ...held,
    ...(due > 0 ? [t('{amount} to pay', { amount: formatRupees(due) })] : []),
  ];
}

/** What salons keep under the customer's verified number. Most people have nothing, and see nothing. */
export function Balances(): ReactNode {
  const t = useT();
  const { user } = useSession();
  const { data } = useQuery({ ...apiQuery(listMyBalances), enabled: Boolean(user?.phone_verified) });
  if (!data?.length) return null;
  return (
    <Card as="section">
      <CardTitle>{t('Your Balances')}</CardTitle>
      {data.map((balance, place) => (
        <AtSalon key={place}>
          <strong>{balance.salon.name}</strong>
          <ul>
            {linesOf(t, balance).map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </AtSalon>
      ))}
    </Card>
  );
}
