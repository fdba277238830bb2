import { type Day, formatRupees } from '@nikhaar/contract';
import {
  Button,
  color,
  DAY_PARTS,
  dayPartOf,
  Notice,
  radius,
  Skeleton,
  text,
  useT,
} from '@nikhaar/shared-ui';
import { Sun, Sunrise, Sunset } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { SolidOption } from './option';
import type { FreeTimes } from './use-free-times';

const ICONS = { Morning: Sunrise, Afternoon: Sun, Evening: Sunset };

const Parts = styled.div`
  display: grid;
  gap: 16px;
`;

const PartName = styled.p`
  display: flex;
  align-items: center;
  gap: 8px;
  margin-bottom: 8px;
  font-size: ${text.small};
  font-weight: 600;
`;

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(80px, (100% - 48px) / 7), 1fr));
  gap: 8px;
`;

const Time = styled(SolidOption)`
  display: grid;
  place-content: center;
  min-height: 44px;
  font-size: ${text.small};
  font-weight: 600;
  text-align: center;

  small {
    font-size: ${text.caption};
    font-weight: 400;
    line-height: 1.1;
  }

  &[data-disabled='true'] {
    font-weight: 400;
    text-decoration: line-through;
  }
`;

const Way = styled(Button).attrs({ variant: 'outline', size: 'small' })`
  display: flex;
  margin-top: 8px;
`;

interface TimeGridProps {
  offer: FreeTimes;
  selected: string | undefined;
  onSelect: (time: string) => void;
  onSelectDay: (date: Day) => void;
}

export function TimeGrid({ offer, selected, onSelect, onSelectDay }: TimeGridProps): ReactNode {
  const t = useT();
  const name = useId();
  const { days, date = '', times, error } = offer;

  if (error) {
    return (
      <Notice kind="error" title={t('The free times did not load')}>
        {t.error(error)}
        <Way onClick={offer.retry}>{t('Retry')}</Way>
      </Notice>
    );
  }
  if (offer.isWindowFull) {
    return (
      <Notice kind="warning" title={t('No free times for this choice')}>
        {t('Try another professional or fewer services, or call the salon.')}
      </Notice>
    );
  }
  if (!times) return <Skeleton $height="220px" $radius={radius.field} />;

  if (!times.some(({ isFree }) => isFree)) {
    const open = days.filter((day) => day.state === 'free' && day.date !== date);
    const nearest = open.find((day) => day.date > date) ?? open.at(-1);
    return (
      <Notice title={t('No free times on {day}', { day: t.day(date) })}>
        {nearest && (
          <Way onClick={() => onSelectDay(nearest.date)}>{t('See {day}', { day: t.day(nearest.date) })}</Way>
        )}
      </Notice>
    );
  }

  const pricesVary = new Set(times.flatMap(({ quote }) => quote?.total_price ?? [])).size > 1;
  return (
    <Parts role="radiogroup" aria-label={t('Time')}>
      {DAY_PARTS.map((part) => {
        const within = times.filter(({ time }) => dayPartOf(time) === part);
        const Icon = ICONS[part];
        return (
          within.length > 0 && (
            <div key={part}>
              <PartName>
                <Icon size={18} color={color.brass} />
                {t(part)}
              </PartName>
              <Grid>
                {within.map(({ time, isFree, quote }) => (
                  <Time
                    key={time}
                    name={name}
                    checked={isFree && time === selected}
                    disabled={!isFree}
                    onChange={() => onSelect(time)}
                  >
                    {t.clock(time)}
                    {pricesVary && quote && <small> {formatRupees(quote.total_price)}</small>}
                  </Time>
                ))}
              </Grid>
            </div>
          )
        );
      })}
    </Parts>
  );
}
