import { getMyReferrals, type MyReferrals, paths } from '@nikhaar/contract';
import { ErrorState, formatRupees, Muted, PageHeader, PageSpinner, TextLink, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { styled } from 'styled-components';
import { AmountList } from './amount-list';
import { Invitation } from './invitation';
import { ShareLink } from './share-link';

const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
`;

const Lists = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
  gap: 16px;
`;

function salonLines(
  amounts: MyReferrals['credit'],
  write = formatRupees,
): ComponentProps<typeof AmountList>['lines'] {
  return amounts.map(({ salon_id, salon_name, amount }) => ({
    key: salon_id,
    label: <TextLink to={paths.salon(salon_id)}>{salon_name}</TextLink>,
    amount: write(amount),
  }));
}

function Referrals(): ReactNode {
  const t = useT();
  const { data, error, refetch } = useQuery({ ...apiQuery(getMyReferrals), staleTime: 0 });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;

  return (
    <>
      <ShareLink code={data.code} />
      <Lists>
        <AmountList
          title={t('Your Credit')}
          text={t('Ask for it when you pay at that salon.')}
          empty={t('You have no credit yet.')}
          lines={salonLines(data.credit)}
        />
        <AmountList
          title={t('Salons That Offer a Reward')}
          text={
            data.invited_by
              ? t('{invited_by} invited you, so your own first appointment at each counts too.', {
                  invited_by: data.invited_by,
                })
              : undefined
          }
          empty={t('No salon offers a reward at the moment.')}
          lines={salonLines(data.offers, (amount) => t('{amount} each', { amount: formatRupees(amount) }))}
        />
        <AmountList
          title={t('Your Friends')}
          empty={t('Nobody has joined with your link yet.')}
          lines={data.friends.map(({ name, joined_at, earned }) => ({
            key: joined_at + name,
            label: (
              <>
                {name}
                <Muted>{t('Joined {date}', { date: t.date(joined_at) })}</Muted>
              </>
            ),
            amount: earned ? (
              t('{amount} earned', { amount: formatRupees(earned) })
            ) : (
              <Muted as="span">{t('No reward yet')}</Muted>
            ),
          }))}
        />
      </Lists>
    </>
  );
}

export function Component(): ReactNode {
  const t = useT();
  const invite = useSearchParams()[0].get('invite');
  return (
    <>
      <PageMeta title={t('Refer a Friend')} noindex />
      <PageHeader
        title={t('Refer a Friend')}
        subtitle={t(
          'When a friend joins with your link and completes a first appointment at a salon that offers a reward, you both get credit there.',
        )}
      />
      <Stack>
        {invite && <Invitation code={invite} />}
        <Referrals />
      </Stack>
    </>
  );
}
