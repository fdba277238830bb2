import { useBookingDraft } from '@nikhaar/shared-ui/singleton';
import { useLayoutEffect } from 'react';

/** Begins a booking at a salon, with nothing left of the last one. */
export function startDraft(salonId: number, forName: string | null = null): void {
  useBookingDraft.setState({ salonId, forName, phone: '', note: '' });
}

/** Keeps a name or a health note that was typed for one salon from reaching another. */
export function useDraftFor(salonId: number): void {
  useLayoutEffect(() => {
    if (useBookingDraft.getState().salonId !== salonId) startDraft(salonId);
  }, [salonId]);
}
