import { MINUTE_MS, sumOf } from '@nikhaar/contract';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useT } from '../../language/use-t';
import { Muted } from '../../layout/typography';
import { color, radius, text } from '../../theme/tokens';
import type { GuestPlan } from './timeline';

const Head = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 16px;
  margin-bottom: 8px;
`;

const Tiles = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(130px, 25% - 9px), 1fr));
  gap: 12px;

  li {
    display: grid;
    padding: 12px 14px;
    border-radius: ${radius.field};
    background: ${color.sand};
    font-size: ${text.small};
    overflow-wrap: anywhere;
  }

  strong {
    font-size: ${text.h3};
  }
`;

const waitOf = ({ date, ends_at, items }: GuestPlan): number =>
  (Date.parse(ends_at) - Date.parse(date)) / MINUTE_MS - sumOf(items.map(({ duration }) => duration));

export function PartyArrivals({ guests }: { guests: readonly GuestPlan[] }): ReactNode {
  const t = useT();
  const longest = Math.max(...guests.map(waitOf));
  return (
    <div>
      <Head>
        <strong>{t('When to arrive')}</strong>
        <Muted>
          {longest > 0
            ? t('Nobody waits more than {duration} in all', { duration: t.duration(longest) })
            : t('No waiting between services')}
        </Muted>
      </Head>
      <Tiles aria-label={t('When to arrive')}>
        {guests.map(({ for_name, date, ends_at }, guest) => (
          <li key={guest}>
            {for_name} <strong>{t.time(date)}</strong>{' '}
            <Muted>{t('Ready at {time}', { time: t.time(ends_at) })}</Muted>
          </li>
        ))}
      </Tiles>
    </div>
  );
}
