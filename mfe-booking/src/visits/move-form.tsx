import {
  type Day,
  dayOf,
  instantAt,
  isoOf,
  listMembers,
  MINUTE_MS,
  minutesOf,
  moveVisit,
  request,
  type Salon,
  type Visit,
} from '@nikhaar/contract';
import {
  apiQuery,
  Button,
  color,
  errorMessage,
  formatDateTime,
  Muted,
  Notice,
  SelectField,
} from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { DayStrip, StripArrows } from '../times/day-strip';
import { TimeGrid } from '../times/time-grid';
import { useFreeTimes } from '../times/use-free-times';
import { useVisitChange } from './use-visit-change';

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

export function MoveForm({
  visit,
  salon,
  onDone,
}: {
  visit: Visit;
  salon: Salon;
  onDone: () => void;
}): ReactNode {
  const strip = useRef<HTMLDivElement>(null);
  const [wantedId, setWantedId] = useState(visit.wanted_staff_id);
  const [when, setWhen] = useState<{ date?: Day; time?: string }>({ date: dayOf(Date.parse(visit.date)) });

  const { data: team = [] } = useQuery(apiQuery(listMembers, { params: { id: salon.id } }));
  const staffId = team.find((member) => member.id === wantedId)?.id ?? null;
  const duration = (Date.parse(visit.ends_at) - Date.parse(visit.date)) / MINUTE_MS;
  const offer = useFreeTimes(
    salon,
    { appointment_id: visit.id, staff_id: staffId ?? 'any' },
    duration,
    when.date,
  );
  const time = offer.times?.find((each) => each.isFree && each.time === when.time)?.time;
  const startsAt = offer.date && time ? instantAt(offer.date, minutesOf(time)) : undefined;

  const move = useVisitChange(
    (date: number) =>
      request(moveVisit, { params: { id: visit.id }, body: { date: isoOf(date), staff_id: staffId } }),
    (moved) => {
      toast({
        kind: 'success',
        title: 'Appointment moved',
        text: `It is now on ${formatDateTime(moved.date)}.`,
      });
      onDone();
    },
  );

  const able = team.filter(
    (member) =>
      member.id === wantedId || visit.items.every((item) => member.service_ids.includes(item.service_id)),
  );
  return (
    <Stack>
      <Muted>Booked for {formatDateTime(visit.date)}. Moving it does not change the price.</Muted>
      <Controls>
        <SelectField
          label="Stylist"
          value={staffId ?? ''}
          onChange={({ target }) => setWantedId(Number(target.value) || null)}
        >
          <option value="">Any professional</option>
          {able.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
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
        {move.error && <Notice kind="error">{errorMessage(move.error)}</Notice>}
        <Button
          size="large"
          fullWidth
          disabled={!startsAt}
          busy={move.isPending}
          onClick={() => startsAt && move.mutate(startsAt)}
        >
          {startsAt ? `Move to ${formatDateTime(startsAt)}` : 'Pick a new time'}
        </Button>
      </Footer>
    </Stack>
  );
}
