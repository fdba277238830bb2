import {
  dayOf,
  listMembers,
  MINUTE_MS,
  moveFollowing,
  moveVisit,
  type Visit,
  type WarnedVisit,
} from '@nikhaar/contract';
import {
  Button,
  Checkbox,
  clockAt,
  Dialog,
  formatDateTime,
  Muted,
  Notice,
  SelectField,
} from '@nikhaar/shared-ui';
import { apiQuery, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { membersOf, servicesOf } from '../../kit/describe-visit';
import { replaceAt } from '../../kit/lists';
import { clashIn, DeskNotices } from './desk-notices';
import { closeOnVisit } from './focus-visit';
import { offsetsInTurn, StartField, startsFrom } from './own-starts';
import { useDeskCheck } from './use-desk-check';
import { savedToast } from './visit-changes';
import { DeskForm, instantOf, type When, WhenFields } from './when-fields';

const Service = styled.div<{ $withStart: boolean }>`
  display: grid;
  grid-template-columns: repeat(${({ $withStart }) => ($withStart ? 2 : 1)}, minmax(0, 1fr));
  align-items: end;
  gap: 12px;
`;

/** A visit to move and, after a drag, where it was dropped. */
export interface MoveDraft {
  visit: Visit;
  startsAt?: number;
  staffIds?: number[];
}

export function MoveDialog({ draft, onClose }: { draft: MoveDraft; onClose: () => void }): ReactNode {
  const { visit, startsAt = Date.parse(visit.date) } = draft;
  const write = useWrite();
  const team = useQuery(apiQuery(listMembers, { params: { id: visit.salon_id } }));
  const [when, setWhen] = useState<When>({ date: dayOf(startsAt), time: clockAt(startsAt) });
  const [staffIds, setStaffIds] = useState(draft.staffIds ?? visit.items.map((item) => item.staff_id));

  const booked = visit.items.map((item) => (Date.parse(item.starts_at) - Date.parse(visit.date)) / MINUTE_MS);
  const isRagged = String(booked) !== String(offsetsInTurn(visit.items.map(({ duration }) => duration)));
  const [offsets, setOffsets] = useState(isRagged ? booked : undefined);
  const [withLater, setWithLater] = useState(false);
  const target = { date: instantOf(when), staff_ids: staffIds, starts: offsets && startsFrom(when, offsets) };
  const keepsMembers = visit.items.every((item, index) => item.staff_id === staffIds[index]);
  const staysPut = target.date === visit.date && keepsMembers && String(offsets ?? booked) === String(booked);
  // The later ones can follow a shift in time, and one member for all of the services.
  const mayTakeLater =
    visit.series_id !== null &&
    (keepsMembers ? String(offsets ?? booked) === String(booked) : new Set(staffIds).size === 1);
  const takesLater = withLater && mayTakeLater;
  const [hasTried, setTried] = useState(false);
  const check = useDeskCheck(visit.salon_id, { ...target, appointment_id: visit.id });
  const save = useMutation({
    async mutationFn(override: string | false): Promise<WarnedVisit> {
      const params = { id: visit.id };
      if (!takesLater) return write(moveVisit, { params, body: { ...target, override } });
      const body = { date: target.date, staff_id: keepsMembers ? undefined : staffIds[0], override };
      return { ...((await write(moveFollowing, { params, body }))[0] as Visit), warnings: [] };
    },
    onSuccess(moved) {
      closeOnVisit(onClose, moved.id);
      const text = `${moved.client_name}, ${formatDateTime(moved.date)} with ${membersOf(moved)}`;
      toast(savedToast(takesLater ? 'Appointments moved' : 'Appointment moved', text, moved.warnings));
    },
    onError: () => check.refetch(),
  });

  return (
    <Dialog open title={`Move ${visit.client_name}`} onClose={onClose}>
      <DeskForm
        onSubmit={(event) => {
          event.preventDefault();
          setTried(staysPut);
          if (!staysPut) save.mutate(false);
        }}
      >
        <Muted>
          {servicesOf(visit)}. Now {formatDateTime(visit.date)} with {membersOf(visit)}.
        </Muted>
        <WhenFields when={when} onChange={setWhen} />
        {visit.items.map((item, index) => (
          <Service key={index} $withStart={Boolean(offsets)}>
            <SelectField
              label={visit.items.length > 1 ? `${item.name} with` : 'With'}
              value={staffIds[index]}
              onChange={(event) => setStaffIds(replaceAt(staffIds, index, Number(event.target.value)))}
            >
              {!team.data?.some(({ id }) => id === item.staff_id) && (
                <option value={item.staff_id} disabled={team.isSuccess}>
                  {item.staff_name}
                </option>
              )}
              {team.data?.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
            {offsets && (
              <StartField
                label={`${item.name} at`}
                when={when}
                offset={offsets[index] ?? 0}
                onChange={(offset) => setOffsets(replaceAt(offsets, index, offset))}
              />
            )}
          </Service>
        ))}
        {visit.items.length > 1 && !isRagged && (
          <Checkbox
            label="Give each service its own start"
            checked={Boolean(offsets)}
            onChange={({ target: box }) => setOffsets(box.checked ? booked : undefined)}
          />
        )}
        {mayTakeLater && (
          <Checkbox
            label="Also move the later visits of this repeat"
            checked={withLater}
            onChange={({ target: box }) => setWithLater(box.checked)}
          />
        )}
        {hasTried && staysPut && (
          <Notice kind="warning">
            It is already at this time, with {membersOf(visit)}. Pick another time or member.
          </Notice>
        )}
        <DeskNotices
          clash={(takesLater && clashIn(save.error)) || check.data?.clash}
          warnings={check.data?.warnings}
          nextFree={check.data?.next_free}
          onTake={(start) => setWhen({ ...when, time: clockAt(start) })}
          error={save.error ?? team.error ?? (offsets ? check.error : null)}
          overrideLabel="Move Anyway"
          busy={save.isPending || check.isPlaceholderData}
          onOverride={save.mutate}
        />
        <Button
          type="submit"
          size="large"
          fullWidth
          busy={save.isPending}
          disabled={Boolean(check.data?.clash)}
        >
          Move Appointment
        </Button>
      </DeskForm>
    </Dialog>
  );
}
