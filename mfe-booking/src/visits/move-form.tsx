import {
  type Day,
  dayOf,
  instantAt,
  isoOf,
  type Member,
  MINUTE_MS,
  minutesOf,
  moveVisit,
  type Salon,
  type Visit,
} from '@nikhaar/contract';
import { Button, color, Muted, Notice, useT } from '@nikhaar/shared-ui';
import { useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { DayStrip, StripArrows } from '../times/day-strip';
import { TimeGrid } from '../times/time-grid';
import { useFreeTimes } from '../times/use-free-times';
import { type Wish, WishField } from './wish-field';

const Stack = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;

  input {
    scroll-margin-bottom: 88px;
  }
`;

/** Stays in view under a long day's times, whose scroll margin keeps the focused one clear of it. */
const Footer = styled.div`
  position: sticky;
  bottom: 0;
  display: grid;
  gap: 8px;
  background: ${color.surface};
  box-shadow: 0 0 0 8px ${color.surface}, 0 24px ${color.surface};
`;

const Controls = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 0 16px;
`;

interface MoveFormProps {
  visit: Visit;
  salon: Salon;
  team: Member[];
  onDone: () => void;
}

export function MoveForm({ visit, salon, team, onDone }: MoveFormProps): ReactNode {
  const t = useT();
  const strip = useRef<HTMLDivElement>(null);
  const firstWish = {
    staff_id: team.find(({ id }) => id === visit.wanted_staff_id)?.id ?? null,
    staff_gender: visit.wanted_gender,
  };
  const [wish, setWish] = useState<Wish>(firstWish);
  const [when, setWhen] = useState<{ date?: Day; time?: string }>({ date: dayOf(Date.parse(visit.date)) });

  const duration = (Date.parse(visit.ends_at) - Date.parse(visit.date)) / MINUTE_MS;
  const offer = useFreeTimes(
    salon,
    { appointment_id: visit.id, staff_id: wish.staff_id ?? 'any', staff_gender: wish.staff_gender ?? 'any' },
    duration,
    when.date,
  );
  const time = offer.times?.find((each) => each.isFree && each.time === when.time)?.time;
  const startsAt = offer.date && time ? instantAt(offer.date, minutesOf(time)) : undefined;
  const isOwnTime = startsAt === Date.parse(visit.date);
  // The desk may have gone against a wish for a member, so repeating it can still be a change.
  const isSameStylist = wish.staff_id
    ? visit.items.every((item) => item.staff_id === wish.staff_id)
    : !firstWish.staff_id && wish.staff_gender === firstWish.staff_gender;
  const staysPut = isOwnTime && isSameStylist;

  const write = useWrite({ refreshOnFailure: true });
  const move = useMutation({
    mutationFn: (date: number) =>
      write(moveVisit, { params: { id: visit.id }, body: { date: isoOf(date), ...wish } }, (moved) => {
        toast(
          moved.date === visit.date
            ? {
                kind: 'success',
                title: t('Stylist updated'),
                text: t('The time is still {dateTime}.', { dateTime: t.dateTime(moved.date) }),
              }
            : {
                kind: 'success',
                title: t('Appointment moved'),
                text: t('It is now on {dateTime}.', { dateTime: t.dateTime(moved.date) }),
              },
        );
        onDone();
      }),
  });

  const labelFor = (date: number): string =>
    isOwnTime ? t('Change the Stylist') : t('Move to {dateTime}', { dateTime: t.dateTime(date) });
  return (
    <Stack>
      <Muted>
        {t('Booked for {dateTime}. Moving it does not change the price.', {
          dateTime: t.dateTime(visit.date),
        })}
      </Muted>
      <Controls>
        <WishField visit={visit} team={team} wish={wish} onChange={setWish} />
        <StripArrows strip={strip} />
      </Controls>
      <DayStrip ref={strip} days={offer.days} selected={offer.date} onSelect={(date) => setWhen({ date })} />
      <TimeGrid
        offer={offer}
        selected={time}
        onSelect={(picked) => setWhen({ date: offer.date, time: picked })}
        onSelectDay={(date) => setWhen({ date })}
      />
      <Footer>
        {staysPut && <Notice>{t('Your appointment is already at this time.')}</Notice>}
        {move.error && <Notice kind="error">{t.error(move.error)}</Notice>}
        <Button
          size="large"
          fullWidth
          disabled={!startsAt || staysPut}
          busy={move.isPending}
          onClick={() => startsAt && move.mutate(startsAt)}
        >
          {startsAt && !staysPut ? labelFor(startsAt) : t('Pick a new time')}
        </Button>
      </Footer>
    </Stack>
  );
}
