import { type Day, instantAt, minutesOf, type Salon } from '@nikhaar/contract';
import { Muted, Notice, useT } from '@nikhaar/shared-ui';
import { useNow } from '@nikhaar/shared-ui/data';
import { type ReactNode, useRef } from 'react';
import { DayStrip, StripArrows } from '../times/day-strip';
import { TimeGrid } from '../times/time-grid';
import { JoinWaitlist } from './join-waitlist';
import { Step } from './step';
import type { Confirmation } from './use-confirm';
import type { Plan } from './use-plan';

export function WhenSteps({
  salon,
  plan,
  errors,
}: {
  salon: Salon;
  plan: Plan;
  errors: Confirmation['errors'];
}): ReactNode {
  const t = useT();
  const strip = useRef<HTMLDivElement>(null);
  const { offer, date, time, lostDate, lostTime, choose } = plan;
  const span = [offer.days[0], offer.days.at(-1)].map((day) => day && t.day(day.date, 'd MMM')).join(' - ');
  const today = offer.days[0]?.date ?? '';
  const now = useNow();
  const hasPassed = date && lostTime && instantAt(date, minutesOf(lostTime)) < now;
  const selectDay = (day: Day): void => choose({ date: day, time: undefined });

  return (
    <>
      <Step
        number={3}
        title={t('Date')}
        error={errors.date}
        aside={
          <>
            {span}
            <StripArrows strip={strip} />
          </>
        }
      >
        {lostDate && (
          <Notice kind="warning">
            {t(
              lostDate < today
                ? '{day} has passed. Please pick another day.'
                : '{day} is not open for booking yet. Please pick another day.',
              { day: t.day(lostDate, 'EEE, d MMM yyyy') },
            )}
          </Notice>
        )}
        <DayStrip ref={strip} days={offer.days} selected={date} allowsFull onSelect={selectDay} />
      </Step>
      <Step number={4} title={t('Time')} aside={date && `${t.day(date)} · IST`} error={errors.time}>
        {lostTime && (
          <Notice kind="warning">
            {t(
              hasPassed
                ? '{time} has passed. Please pick another time.'
                : '{time} is not free any more. Please pick another time.',
              { time: t.clock(lostTime) },
            )}
          </Notice>
        )}
        {plan.services.length > 0 ? (
          <TimeGrid
            offer={offer}
            selected={time}
            onSelect={(picked) => choose({ date, time: picked })}
            onSelectDay={selectDay}
          />
        ) : (
          <Muted>{t('Pick a service to see its free times.')}</Muted>
        )}
        {date && offer.times?.some(({ isFree }) => !isFree) && (
          <JoinWaitlist key={date} salon={salon} plan={plan} date={date} times={offer.times} />
        )}
      </Step>
    </>
  );
}
