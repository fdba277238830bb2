import { type Day, instantAt, minutesOf } from '@nikhaar/contract';
import { formatClock, formatDay, Muted, Notice } from '@nikhaar/shared-ui';
import { type ReactNode, useRef } from 'react';
import { DayStrip, StripArrows } from '../times/day-strip';
import { TimeGrid } from '../times/time-grid';
import { Step } from './step';
import type { Confirmation } from './use-confirm';
import type { Plan } from './use-plan';

export function WhenSteps({ plan, errors }: { plan: Plan; errors: Confirmation['errors'] }): ReactNode {
  const strip = useRef<HTMLDivElement>(null);
  const { offer, date, time, lostDate, lostTime, choose } = plan;
  const span = [offer.days[0], offer.days.at(-1)]
    .map((day) => day && formatDay(day.date, 'd MMM'))
    .join(' - ');
  const today = offer.days[0]?.date ?? '';
  const hasPassed = date && lostTime && instantAt(date, minutesOf(lostTime)) < Date.now();
  const selectDay = (day: Day): void => choose({ date: day, time: undefined });

  return (
    <>
      <Step
        number={3}
        title="Date"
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
            {formatDay(lostDate, 'EEE, d MMM yyyy')}{' '}
            {lostDate < today ? 'has passed' : 'is not open for booking yet'}. Please pick another day.
          </Notice>
        )}
        <DayStrip ref={strip} days={offer.days} selected={date} onSelect={selectDay} />
      </Step>
      <Step number={4} title="Time" aside={date && `${formatDay(date)} · IST`} error={errors.time}>
        {lostTime && (
          <Notice kind="warning">
            {formatClock(lostTime)} {hasPassed ? 'has passed' : 'is not free any more'}. Please pick another
            time.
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
          <Muted>Pick a service to see its free times.</Muted>
        )}
      </Step>
    </>
  );
}
