import { paths, type Visit } from '@nikhaar/contract';
import { ButtonLink, color, Muted, media, radius, text, useT } from '@nikhaar/shared-ui';
import { formatVisitPrice, SalonImage, StatusBadge } from '@nikhaar/shared-ui/salon';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useWish } from './use-wish';

const Row = styled.li`
  display: grid;
  grid-template-columns: 72px minmax(0, 1fr);
  align-items: start;
  gap: 12px 16px;
  padding-block: 16px;

  & + & {
    border-top: 1px solid ${color.line};
  }

  img {
    aspect-ratio: 1;
    border-radius: ${radius.field};
  }

  h3 {
    font-size: ${text.lead};
  }

  ${media.desktop} {
    grid-template-columns: 104px minmax(0, 1fr) auto;
    align-items: center;
  }
`;

const Line = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  margin-bottom: 2px;
`;

const Actions = styled(Line)`
  ${media.belowDesktop} {
    grid-column: 2;
  }

  ${media.desktop} {
    flex-direction: row-reverse;
  }
`;

export function CustomerStatus({
  visit: { status, cancelled_late, deposit_due_at },
}: {
  visit: Visit;
}): ReactNode {
  const t = useT();
  if (deposit_due_at) return <StatusBadge status={status} label={t('Deposit to Pay')} />;
  const label =
    status === 'pending' ? t('Pending Confirmation') : cancelled_late ? t('Cancelled late') : undefined;
  return <StatusBadge status={status} label={label} />;
}

export function VisitRow({ visit }: { visit: Visit }): ReactNode {
  const t = useT();
  const { id, salon, items, date, for_name } = visit;
  const wish = useWish(visit);
  return (
    <Row>
      <SalonImage salonId={salon.id} image={salon.images[0]} sizes="104px" />
      <div>
        <Line>
          <h3>{items.map((item) => item.name).join(', ')}</h3>
          <CustomerStatus visit={visit} />
        </Line>
        <Line>
          <strong>{t.date(date, 'EEE, d MMM yyyy')}</strong> <span>{t.timeRange(date, visit.ends_at)}</span>
        </Line>
        <Muted>
          {salon.name}
          {for_name && ` · ${t('for {name}', { name: for_name })}`}
          {wish && ` · ${wish}`}
        </Muted>
        <Muted>
          {formatVisitPrice(visit, t)} · {t('Appointment #{id}', { id })}
        </Muted>
      </div>
      <Actions>
        <ButtonLink size="small" variant="outline" to={paths.myVisit(id)}>
          {t('View Details')}
        </ButtonLink>
        {visit.party_id && (
          <ButtonLink size="small" variant="ghost" to={paths.myParty(visit.party_id)}>
            {t('Whole Party')}
          </ButtonLink>
        )}
        {visit.status === 'pending' && (
          <ButtonLink
            size="small"
            variant="ghost"
            to={`tel:${salon.phone}`}
            aria-label={t('Call {salon}', { salon: salon.name })}
          >
            <Phone />
            {t('Call')}
          </ButtonLink>
        )}
      </Actions>
    </Row>
  );
}
