import { paths, type Salon, type Service } from '@nikhaar/contract';
import { Button, ButtonLink, type ButtonLook, useT } from '@nikhaar/shared-ui';
import { toast, useSession } from '@nikhaar/shared-ui/singleton';
import type { MouseEvent, ReactNode } from 'react';
import { useBookingGate } from './use-booking-gate';

interface BookButtonProps extends ButtonLook {
  salon: Salon;
  service?: Service;
}

export function BookButton({ salon, service, ...look }: BookButtonProps): ReactNode {
  const t = useT();
  const stopOtherRoles = useBookingGate();
  const { user } = useSession();
  const to = paths.book(salon.id, { service: service?.id });

  function explain(event: MouseEvent): void {
    if (user) stopOtherRoles(event);
    else
      toast({
        kind: 'info',
        title: t('Authentication required'),
        text: t('Please log in to book an appointment'),
      });
  }

  if (!salon.is_active || salon.service_count === 0) {
    return (
      <Button disabled {...look}>
        {t('Book Now')}
      </Button>
    );
  }
  return (
    <ButtonLink
      to={to}
      rel="nofollow"
      aria-label={service && t('Book Now: {service}', { service: service.name })}
      onClick={explain}
      {...look}
    >
      {t('Book Now')}
    </ButtonLink>
  );
}
