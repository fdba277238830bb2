import {
  bookVisit,
  type FieldErrors,
  isApiError,
  isoOf,
  paths,
  type Salon,
  updateUser,
  type Visit,
} from '@nikhaar/contract';
import { type Translator, useT } from '@nikhaar/shared-ui';
import { refresh, useWrite } from '@nikhaar/shared-ui/data';
import { clearBookingDraft, toast, useBookingDraft, useSession } from '@nikhaar/shared-ui/singleton';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { Plan } from './use-plan';

export interface Confirmation {
  confirm: () => void;
  isBusy: boolean;
  /** By field: `service`, `date`, `time`, `phone`, `for_name` and `note`. */
  errors: Partial<FieldErrors>;
  /** A refusal that belongs to no field. */
  refusal: string | undefined;
}

const TYPED_FIELDS = ['phone', 'for_name', 'note'];

function announce(t: Translator, { status, salon, date }: Visit): void {
  const when = t.dateTime(date);
  toast(
    status === 'confirmed'
      ? {
          kind: 'success',
          title: t('Booking confirmed'),
          text: t('See you at {salon} on {when}.', { salon: salon.name, when }),
        }
      : {
          kind: 'success',
          title: t('Booking requested'),
          text: t('{when} is held for you until {salon} confirms.', { when, salon: salon.name }),
        },
  );
}

export function useConfirm(salon: Salon, plan: Plan): Confirmation {
  const t = useT();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const { user, setUser } = useSession();
  const { phone, forName, note } = useBookingDraft();
  const write = useWrite();
  const [hasTried, setTried] = useState(false);

  async function send(startsAt: number): Promise<Visit> {
    if (!user?.phone) await write(updateUser, { body: { phone } }, setUser);
    const body = {
      salon_id: salon.id,
      service_ids: plan.services.map(({ id }) => id),
      date: isoOf(startsAt),
      staff_id: plan.member?.id,
      staff_gender: plan.gender,
      expected_total: plan.total,
      expected_deposit: plan.deposit?.amount ?? 0,
      for_name: forName,
      note,
    };
    // Reloading the free times any sooner would show the visit's own time as taken.
    return write(bookVisit, { body }, async (visit) => {
      if (!visit.deposit_due_at) announce(t, visit);
      await navigate(paths.profile, { replace: true, state: { booked: visit.id } });
      clearBookingDraft();
    });
  }

  const booking = useMutation({
    mutationFn: send,
    // Whatever changed under the form, be it a time, a price or the team, is shown before the next try.
    onError: () => refresh(queryClient, ['visits', 'menu', 'team']),
  });

  const missing = {
    service: plan.services.length > 0 ? undefined : t('Please select a service'),
    date: plan.date ? undefined : t('Please select a date'),
    time: plan.time ? undefined : t('Please select a time'),
    for_name: forName === null || forName.trim() ? undefined : t('Please enter their name'),
    phone: user?.phone || phone.trim() ? undefined : t('Phone number is required'),
  };
  const refused = (isApiError(booking.error) && booking.error.errors) || {};
  const onFields = Object.fromEntries(
    Object.entries(refused)
      .filter(([name]) => TYPED_FIELDS.includes(name))
      .map(([name, message]) => [name, t.fieldError(message, booking.error)]),
  );

  return {
    confirm(): void {
      setTried(true);
      if (plan.startsAt && !Object.values(missing).some(Boolean)) booking.mutate(plan.startsAt);
      else booking.reset();
    },
    isBusy: booking.isPending || booking.isSuccess,
    errors: { ...(hasTried && !booking.isError && !booking.isPending && missing), ...onFields },
    refusal: booking.error && Object.keys(onFields).length === 0 ? t.error(booking.error) : undefined,
  };
}
