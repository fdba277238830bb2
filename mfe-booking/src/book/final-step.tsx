import { paths, type Visit } from '@nikhaar/contract';
import { ButtonLink, Notice, SubmitButton, useT } from '@nikhaar/shared-ui';
import { clearBookingDraft } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import type { Confirmation } from './use-confirm';

interface FinalStepProps {
  booked: Visit | undefined;
  confirmation: Confirmation;
}

/** The button that books, or the way to the visit if it is booked already. */
export function FinalStep({ booked, confirmation: { refusal, isBusy } }: FinalStepProps): ReactNode {
  const t = useT();
  if (booked && !isBusy) {
    return (
      <>
        <Notice kind="success" title={t('You have booked this time')}>
          {t('{services}, appointment #{id}', {
            services: booked.items.map((item) => item.name).join(', '),
            id: booked.id,
          })}
        </Notice>
        <ButtonLink size="large" fullWidth to={paths.myVisit(booked.id)} onClick={clearBookingDraft}>
          {t('View Appointment')}
        </ButtonLink>
      </>
    );
  }
  return (
    <>
      {refusal && <Notice kind="error">{refusal}</Notice>}
      <SubmitButton size="large" fullWidth busy={isBusy}>
        {isBusy ? t('Processing...') : t('Confirm Booking')}
      </SubmitButton>
    </>
  );
}
