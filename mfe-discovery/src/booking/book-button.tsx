import type { Salon, Service } from '@nikhaar/contract';
import { Button, ButtonLink, type ButtonLook, paths } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { useBookingGate } from './use-booking-gate';

interface BookButtonProps extends ButtonLook {
  salon: Salon;
  service?: Service;
}

export function BookButton({ salon, service, ...look }: BookButtonProps): ReactNode {
  const { stopAllButCustomers } = useBookingGate();
  const to = paths.book(salon.id, { service: service?.id });

  if (!salon.is_active || salon.service_count === 0) {
    return (
      <Button disabled {...look}>
        Book Now
      </Button>
    );
  }
  return (
    <ButtonLink
      to={to}
      rel="nofollow"
      aria-label={service && `Book Now: ${service.name}`}
      onClick={(event) => stopAllButCustomers(event, to)}
      {...look}
    >
      Book Now
    </ButtonLink>
  );
}
