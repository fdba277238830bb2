import { paths } from '@nikhaar/shared-ui';
import { toast, useSession } from '@nikhaar/shared-ui/singleton';
import type { MouseEvent } from 'react';

interface BookingGate {
  /** Stops an owner or an admin. A visitor goes on, through sign-in. */
  stopOtherRoles: (event: MouseEvent) => void;
  /** Also stops a visitor, and offers a login that leads on to `to`. */
  stopAllButCustomers: (event: MouseEvent, to: string) => void;
}

/** Click handlers for links to the booking page, which explain why someone cannot follow them. */
export function useBookingGate(): BookingGate {
  const { user } = useSession();

  function stopOtherRoles(event: MouseEvent): void {
    if (!user || user.role === 'customer') return;
    event.preventDefault();
    toast({ kind: 'error', title: 'Action not allowed', text: 'Only customers can book appointments' });
  }

  function stopAllButCustomers(event: MouseEvent, to: string): void {
    stopOtherRoles(event);
    if (user) return;
    event.preventDefault();
    toast({
      kind: 'info',
      title: 'Authentication required',
      text: 'Please log in to book an appointment',
      action: { label: 'Login', to: paths.auth({ redirect: to }) },
    });
  }

  return { stopOtherRoles, stopAllButCustomers };
}
