import { clearBookingDraft, useBookingDraft } from '@nikhaar/shared-ui/singleton';
import { useLayoutEffect } from 'react';

/** Drops whatever any page has kept in this tab. */
export function clearTab(): void {
  useBookingDraft.setState({ userId: undefined });
  clearBookingDraft();
  try {
    sessionStorage.clear();
  } catch {
    // Where storage is blocked, it holds nothing.
  }
}

/**
 * What a tab keeps belongs to one user. It waits for them through an ended session, and goes when somebody else
 * signs in, be it here, through Google or in another tab.
 */
export function useTabOwner(userId: number | undefined): void {
  useLayoutEffect(() => {
    const last = useBookingDraft.getState().userId;
    if (userId === undefined || userId === last) return;
    // What a visitor kept, such as a tapped heart, is meant for whoever they turn out to be.
    if (last === undefined) clearBookingDraft();
    else clearTab();
    useBookingDraft.setState({ userId });
  }, [userId]);
}
