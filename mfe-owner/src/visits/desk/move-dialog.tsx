import { dayOf, listMembers, moveVisit, type Visit } from '@nikhaar/contract';
import { Button, clockAt, Dialog, formatDateTime, Muted, Notice, SelectField } from '@nikhaar/shared-ui';
import { apiQuery, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { membersOf, servicesOf } from '../../kit/describe-visit';
import { replaceAt } from '../../kit/lists';
import { DeskNotices } from './desk-notices';
import { closeOnVisit } from './focus-visit';
import { useDeskCheck } from './use-desk-check';
import { savedToast } from './visit-changes';
import { DeskForm, instantOf, type When, WhenFields } from './when-fields';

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

  const target = { date: instantOf(when), staff_ids: staffIds };
  const staysPut =
    target.date === visit.date && visit.items.every((item, index) => item.staff_id === staffIds[index]);
  const [hasTried, setTried] = useState(false);
  const check = useDeskCheck(visit.salon_id, { ...target, appointment_id: visit.id });
  const save = useMutation({
    mutationFn: (override: string | false) =>
      write(moveVisit, { params: { id: visit.id }, body: { ...target, override } }),
    onSuccess(moved) {
      closeOnVisit(onClose, moved.id);
      const text = `${moved.client_name}, ${formatDateTime(moved.date)} with ${membersOf(moved)}`;
      toast(savedToast('Appointment moved', text, moved.warnings));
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
          <SelectField
            key={item.starts_at}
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
        ))}
        {hasTried && staysPut && (
          <Notice kind="warning">
            It is already at this time, with {membersOf(visit)}. Pick another time or member.
          </Notice>
        )}
        <DeskNotices
          clash={check.data?.clash}
          warnings={check.data?.warnings}
          nextFree={check.data?.next_free}
          onTake={(start) => setWhen({ ...when, time: clockAt(start) })}
          error={save.error ?? team.error}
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
