import { bookAtDesk, dayOf, isApiError, type Member, MINUTE_MS, type Service } from '@nikhaar/contract';
import {
  Button,
  Checkbox,
  clockAt,
  color,
  formatDateTime,
  formatPrice,
  SelectField,
  TextField,
} from '@nikhaar/shared-ui';
import { mayBeSaved, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { membersOf } from '../../kit/describe-visit';
import { DeskNotices } from '../../visits/desk/desk-notices';
import { closeOnVisit } from '../../visits/desk/focus-visit';
import { startsFrom } from '../../visits/desk/own-starts';
import { useDeskCheck } from '../../visits/desk/use-desk-check';
import { savedToast } from '../../visits/desk/visit-changes';
import { DeskForm, FieldPair, instantOf, type When, WhenFields } from '../../visits/desk/when-fields';
import type { Opening } from '../opening';
import { ClientFields, personOf } from './client-fields';
import { firstService } from './first-service';
import { ServiceFields } from './service-fields';
import { firstShares, type Share, SplitFields } from './split-fields';

/** Somebody who wants a time further off than this has most likely phoned. */
const WALK_IN_MS = 30 * MINUTE_MS;

const Form = styled(DeskForm)`
  input,
  select {
    scroll-margin-bottom: 260px;
  }
`;

/** Stays in view over the fields, whose scroll margin keeps the focused one clear of it. */
const Footer = styled.div`
  display: grid;
  gap: 8px;
  background: ${color.surface};
  box-shadow: 0 0 0 8px ${color.surface}, 0 24px ${color.surface};

  @media (min-height: 600px) {
    position: sticky;
    bottom: 0;
  }
`;

export interface DeskFormProps {
  salonId: number;
  opening: Opening;
  team: readonly Member[];
  onDone: () => void;
}

/** Everything but the name starts filled in, so a walk-in is a tap, a name and Enter. */
export function BookingForm({
  salonId,
  opening,
  team,
  menu,
  onDone,
}: DeskFormProps & { menu: readonly Service[] }): ReactNode {
  const { startsAt } = opening;
  const write = useWrite();
  const form = useRef<HTMLFormElement>(null);
  const [person, setPerson] = useState(() => personOf(opening.client));
  const [when, setWhen] = useState<When>({ date: dayOf(startsAt), time: clockAt(startsAt) });
  const [staffId, setStaffId] = useState(opening.staffId);
  const [serviceIds, setServiceIds] = useState(() => [
    firstService(
      menu,
      team.find(({ id }) => id === opening.staffId),
      opening.freeMinutes,
    ).id,
  ]);
  const [source, setSource] = useState<'walk_in' | 'phone'>(() =>
    startsAt - Date.now() > WALK_IN_MS ? 'phone' : 'walk_in',
  );
  const [note, setNote] = useState('');

  const { client, ...typed } = person;
  const [shares, setShares] = useState<Share[]>();
  const split = shares && {
    staff_ids: shares.map((share) => share.staffId),
    starts: startsFrom(
      when,
      shares.map(({ offset }) => offset),
    ),
  };
  const target = { date: instantOf(when), service_ids: serviceIds, ...(split ?? { staff_id: staffId }) };
  const check = useDeskCheck(salonId, target);
  const save = useMutation({
    mutationFn: (override: string | false) =>
      write(bookAtDesk, {
        params: { id: salonId },
        body: { ...typed, client_id: client?.id, ...target, source, note, override },
      }),
    onSuccess(visit) {
      closeOnVisit(onDone, visit.id);
      const text = `${visit.client_name}, ${formatDateTime(visit.date)} with ${membersOf(visit)}`;
      toast(savedToast('Appointment added', text, visit.warnings));
    },
    onError: () => check.refetch(),
  });

  // After a lost answer the clash may be with this very booking, which trying again finds.
  const clash = mayBeSaved(save.error) ? undefined : check.data?.clash;
  const errors = isApiError(save.error) ? save.error.errors : undefined;
  const servicesOf = (ids: number[]): Service[] =>
    ids.flatMap((id) => menu.find((service) => service.id === id) ?? []);
  const chosen = servicesOf(serviceIds);
  const total = formatPrice(
    check.data?.total_price ?? chosen.reduce((sum, { price }) => sum + price, 0),
    chosen.some(({ price_from }) => price_from),
  );

  return (
    <Form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(false);
      }}
    >
      <ClientFields salonId={salonId} person={person} errors={errors} onChange={setPerson} />
      <ServiceFields
        menu={menu}
        ids={serviceIds}
        onChange={(ids) => {
          setServiceIds(ids);
          if (shares) setShares(ids.length > 1 ? firstShares(servicesOf(ids), team, staffId) : undefined);
        }}
      />
      <WhenFields when={when} onChange={setWhen} />
      {serviceIds.length > 1 && team.length > 1 && (
        <Checkbox
          label="Two people at once, or own start times"
          checked={Boolean(shares)}
          onChange={({ target: box }) =>
            setShares(box.checked ? firstShares(chosen, team, staffId) : undefined)
          }
        />
      )}
      {shares && (
        <SplitFields services={chosen} team={team} when={when} shares={shares} onChange={setShares} />
      )}
      <FieldPair>
        {!shares && (
          <SelectField
            label="With"
            value={staffId ?? ''}
            onChange={(event) => setStaffId(Number(event.target.value) || undefined)}
          >
            <option value="">Anyone free</option>
            {team.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
        <SelectField
          label="Booked as"
          value={source}
          onChange={(event) => setSource(event.target.value === 'phone' ? 'phone' : 'walk_in')}
        >
          <option value="walk_in">Walk-in</option>
          <option value="phone">Phone booking</option>
        </SelectField>
      </FieldPair>
      <TextField
        label="Note (optional)"
        maxLength={500}
        autoComplete="off"
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      <Footer>
        <DeskNotices
          clash={clash}
          clashTitle={staffId ? undefined : 'Nobody is free at that time'}
          warnings={check.data?.warnings}
          nextFree={check.data?.next_free}
          onTake={(start) => setWhen({ ...when, time: clockAt(start) })}
          error={errors?.name || errors?.phone ? null : (save.error ?? (shares ? check.error : null))}
          overrideLabel="Book Anyway"
          busy={save.isPending || check.isPlaceholderData}
          onOverride={(override) => form.current?.reportValidity() && save.mutate(override)}
        />
        <Button type="submit" size="large" fullWidth busy={save.isPending} disabled={Boolean(clash)}>
          Add Booking · {total}
        </Button>
      </Footer>
    </Form>
  );
}
