import {
  bookParty,
  type CallOutput,
  fold,
  isApiError,
  paths,
  type planParty,
  seatsOf,
  updateUser,
} from '@nikhaar/contract';
import { useT } from '@nikhaar/shared-ui';
import { refresh, useWrite } from '@nikhaar/shared-ui/data';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { Guest } from './use-wishes';

export type QuotedPlan = CallOutput<typeof planParty>;

export interface PartyBooker {
  book: (plan: QuotedPlan) => void;
  isBusy: boolean;
  phone: string;
  setPhone: (phone: string) => void;
  /** By guest. */
  nameErrors: (string | undefined)[];
  phoneError: string | undefined;
  refusal: string | undefined;
}

export function useBookParty(salonId: number, guests: readonly Guest[]): PartyBooker {
  const t = useT();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const write = useWrite();
  const { user, setUser } = useSession();
  const [phone, setPhone] = useState('');
  const [hasTried, setTried] = useState(false);

  const booking = useMutation({
    async mutationFn(plan: QuotedPlan): Promise<void> {
      if (!user?.phone) await write(updateUser, { body: { phone } }, setUser);
      const body = {
        ready_by: plan.ready_by,
        guests: guests.map(({ name, ids }) => ({ name, service_ids: ids })),
        plan: seatsOf(plan),
        expected_total: plan.total_price,
        expected_deposit: plan.deposit.amount,
      };
      await write(bookParty, { params: { id: salonId }, body }, ({ id }) =>
        navigate(paths.myParty(id), { replace: true }),
      );
    },
    // The plan that is possible now is shown before the next try.
    onError: () => refresh(queryClient, ['visits', 'menu', 'team']),
  });

  const nameErrors = guests.map(({ name }, at) => {
    if (!name.trim()) return t('Please enter their name');
    return guests.findIndex((other) => fold(other.name) === fold(name)) < at
      ? t('Add a surname or an initial, to tell them apart')
      : undefined;
  });
  const lacksPhone = !user?.phone && !phone.trim();
  const refusedPhone = isApiError(booking.error) ? booking.error.errors?.phone : undefined;

  return {
    book(plan): void {
      setTried(true);
      const unnamed = nameErrors.findIndex(Boolean);
      // On a phone the names are a screen away from the button.
      if (unnamed >= 0) document.querySelectorAll<HTMLElement>('[autocapitalize=words]')[unnamed]?.focus();
      else if (!lacksPhone) booking.mutate(plan);
    },
    ...{ phone, setPhone, isBusy: booking.isPending || booking.isSuccess },
    nameErrors: hasTried ? nameErrors : [],
    phoneError:
      hasTried && lacksPhone
        ? t('Phone number is required')
        : refusedPhone && t.fieldError(refusedPhone, booking.error),
    refusal: booking.error && !refusedPhone ? t.error(booking.error) : undefined,
  };
}
