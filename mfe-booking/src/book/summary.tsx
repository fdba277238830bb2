import { formatAddress, MINUTE_MS, type Salon } from '@nikhaar/contract';
import {
  CardTitle,
  color,
  Muted,
  media,
  radius,
  screenHeight,
  shadow,
  size,
  text,
  useT,
} from '@nikhaar/shared-ui';
import { useNow } from '@nikhaar/shared-ui/data';
import { SalonImage } from '@nikhaar/shared-ui/salon';
import { useBookingDraft } from '@nikhaar/shared-ui/singleton';
import { Calendar, ChevronUp, Clock, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Fact, Facts, PriceList, Rule, Total } from '../kit/facts';
import { DepositTerms } from './deposit-terms';
import { FinalStep } from './final-step';
import type { Confirmation } from './use-confirm';
import type { Plan } from './use-plan';

// A card beside the steps on wide screens, and a bar under them on narrow ones.
const Frame = styled.section`
  position: sticky;
  z-index: 10;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  background: ${color.surface};

  ${media.belowDesktop} {
    bottom: 0;
    max-height: calc(0.8 * ${screenHeight});
    margin-inline: calc(-1 * ${size.gutter});
    padding: 12px ${size.gutter} max(16px, env(safe-area-inset-bottom));
    overflow-y: auto;
    border-radius: ${radius.card} ${radius.card} 0 0;
    box-shadow: 0 -8px 24px -8px ${color.control};
  }

  ${media.desktop} {
    top: calc(${size.header} + 16px);
    max-height: calc(${screenHeight} - ${size.header} - 32px);
    padding: 0 24px 20px;
    overflow: hidden auto;
    border: 1px solid ${color.line};
    border-radius: ${radius.card};
    box-shadow: ${shadow.raised};
  }
`;

const Cover = styled(SalonImage)`
  width: calc(100% + 48px);
  max-width: none;
  height: min(190px, 20vh);
  margin: 0 -24px 20px;

  ${media.belowDesktop} {
    display: none;
  }
`;

const Whole = styled.div<{ $open: boolean }>`
  ${media.belowDesktop} {
    ${({ $open }) => !$open && 'display: none;'}
  }
`;

const Brief = styled.button`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 12px;
  color: ${color.muted};
  font-size: ${text.small};
  text-align: left;

  strong {
    color: ${color.ink};
  }

  > :nth-child(even) {
    text-align: right;
  }

  > :nth-child(2) {
    font-size: ${text.h3};
    line-height: 1.2;
  }

  svg {
    vertical-align: middle;
  }

  &[aria-expanded='true'] svg {
    transform: rotate(180deg);
  }

  ${media.desktop} {
    display: none;
  }
`;

const Terms = styled(Muted)<{ $open: boolean }>`
  text-align: center;

  ${media.belowDesktop} {
    ${({ $open }) => !$open && 'display: none;'}
  }
`;

function Particulars({ salon, plan }: { salon: Salon; plan: Plan }): ReactNode {
  const t = useT();
  const { services, date, startsAt, duration, member, gender } = plan;
  const hours =
    startsAt && `${t.timeRange(startsAt, startsAt + duration * MINUTE_MS)} (${t.duration(duration)})`;
  return (
    <>
      <Cover salonId={salon.id} image={salon.images[0]} />
      <CardTitle>{salon.name}</CardTitle>
      <Muted>{formatAddress(salon)}</Muted>
      <Rule />
      <Facts>
        <Fact icon={Calendar}>{date ? t.day(date, 'EEE, d MMM yyyy') : t('No date yet')}</Fact>
        <Fact icon={Clock}>{hours ?? t('No time yet')}</Fact>
        <Fact icon={Users}>
          {member?.name ??
            (gender
              ? t(gender === 'woman' ? 'Any professional, a woman' : 'Any professional, a man')
              : t('Any professional'))}
        </Fact>
      </Facts>
      <Rule />
      {services.length > 0 ? <PriceList items={services} /> : <Muted>{t('No service yet')}</Muted>}
      <Rule />
      <Total amount={plan.total} isFrom={plan.isFromPrice} />
    </>
  );
}

export function Summary({
  salon,
  plan,
  confirmation,
}: {
  salon: Salon;
  plan: Plan;
  confirmation: Confirmation;
}): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const { services, date, time, duration, deposit } = plan;
  const forName = useBookingDraft((draft) => draft.forName?.trim());
  const cutoff = deposit?.notice_minutes ?? salon.cancel_cutoff_minutes;
  const now = useNow();
  const isPastCutoff = plan.startsAt !== undefined && plan.startsAt - cutoff * MINUTE_MS < now;

  return (
    <Frame aria-label={t('Summary')}>
      <Whole $open={isOpen}>
        <Particulars salon={salon} plan={plan} />
      </Whole>
      <Brief type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <strong>{date && time ? `${t.day(date)} · ${t.clock(time)}` : t('No time yet')}</strong>
        <strong>{t.price(plan.total, plan.isFromPrice)}</strong>
        <span>
          {services.length > 0
            ? `${t('{count, plural, one {# service} other {# services}}', { count: services.length })} · ${t.duration(duration)}`
            : t('No service yet')}{' '}
          <ChevronUp size={16} />
        </span>
        <small>{deposit ? t('Total') : t('Pay at salon')}</small>
      </Brief>
      {forName && <Muted>{t('For {name}', { name: forName })}</Muted>}
      {deposit && !plan.booked && <DepositTerms deposit={deposit} isPastCutoff={isPastCutoff} />}
      <FinalStep booked={plan.booked} confirmation={confirmation} />
      {!deposit && (
        <Terms $open={isOpen || isPastCutoff}>
          {isPastCutoff
            ? t('Pay at salon. This time is too soon to move online, and cancelling it counts as late.')
            : cutoff
              ? t('Pay at salon. Move or cancel up to {duration} before.', { duration: t.duration(cutoff) })
              : t('Pay at salon. Move or cancel up to the start.')}
        </Terms>
      )}
    </Frame>
  );
}
