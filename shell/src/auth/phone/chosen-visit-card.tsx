import { formatRupees, paths, sumOf } from '@nikhaar/contract';
import { color, font, Muted, radius, TextLink, text, useT } from '@nikhaar/shared-ui';
import { SalonImage } from '@nikhaar/shared-ui/salon';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ChosenVisit } from './use-chosen-visit';

const Frame = styled.section`
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: ${radius.card};
  background: ${color.surface};
`;

const What = styled.div`
  display: grid;
  grid-template-columns: 64px minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  padding: 14px 16px;
  overflow-wrap: anywhere;

  img {
    aspect-ratio: 1;
    border-radius: ${radius.field};
  }
`;

const Name = styled.p`
  font: 600 19px / 1.3 ${font.display};
`;

const Line = styled.p`
  display: flex;
  justify-content: space-between;
  gap: 12px;
  font-size: ${text.control};

  strong {
    white-space: nowrap;
  }
`;

const When = styled.p`
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 48px;
  padding: 2px 16px;
  background: ${color.blush};
  color: ${color.plum};
  font-size: ${text.control};

  > svg,
  > a {
    flex: none;
  }

  strong {
    flex: 1;
  }
`;

export function ChosenVisitCard({ visit }: { visit: ChosenVisit }): ReactNode {
  const t = useT();
  const { salon, services, total, startsAt, deposit } = visit;
  const payment = deposit ? t('{amount} deposit', { amount: formatRupees(deposit) }) : t('Pay at salon');
  return (
    <Frame aria-label={t('Your booking')}>
      <What>
        <SalonImage salonId={salon.id} image={salon.images[0]} />
        <div>
          <Name>{salon.name}</Name>
          {services.length > 0 && (
            <>
              <Line>
                <span>{services.map(({ name }) => name).join(', ')}</span>
                <strong>
                  {t.price(
                    total,
                    services.some((service) => service.price_from),
                  )}
                </strong>
              </Line>
              <Muted>{`${t.duration(sumOf(services.map(({ duration }) => duration)))} · ${payment}`}</Muted>
            </>
          )}
        </div>
      </What>
      {startsAt && (
        <When>
          <CalendarDays size={18} />
          <strong>{`${t.date(startsAt, 'EEE, d MMM')} · ${t.time(startsAt)}`}</strong>
          <TextLink to={paths.salon(salon.id)}>{t('Change')}</TextLink>
        </When>
      )}
    </Frame>
  );
}
