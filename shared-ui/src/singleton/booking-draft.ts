import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

/** What a customer typed into the booking form. Their choices of service and time live in the address. */
export interface BookingDraft {
  phone: string;
  /** Null when the visit is for the customer. */
  forName: string | null;
  note: string;
  /** The salon that it was typed for. */
  salonId?: number;
  /** Who was signed in. */
  userId?: number;
}

const EMPTY: BookingDraft = { phone: '', forName: null, note: '' };

// It outlives a reload, which would otherwise turn a child's visit into the customer's own.
export const useBookingDraft = create<BookingDraft>()(
  persist(() => EMPTY, { name: 'booking-draft', storage: createJSONStorage(() => window.sessionStorage) }),
);

export function clearBookingDraft(): void {
  useBookingDraft.setState(EMPTY);
}
