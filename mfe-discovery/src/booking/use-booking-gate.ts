import { useT } from '@nikhaar/shared-ui';
import { toast, useSession } from '@nikhaar/shared-ui/singleton';
import type { MouseEvent } from 'react';

/** The click handler of a link to the booking page. It stops an owner or an admin; a visitor goes on, through sign-in. */
export function useBookingGate(): (event: MouseEvent) => void {
  const t = useT();
  const { user } = useSession();
  return (event) => {
    if (!user || user.role === 'customer') return;
    event.preventDefault();
    toast({ kind: 'error', title: t('Action not allowed'), text: t('Only customers can book appointments') });
  };
}
