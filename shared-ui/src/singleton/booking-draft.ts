import { create } from 'zustand';

/** What a customer typed into the booking form. Their choices of service and time live in the address. */
export interface BookingDraft {
  phone: string;
  /** Null when the visit is for the customer. */
  forName: string | null;
  note: string;
}

const EMPTY: BookingDraft = { phone: '', forName: null, note: '' };

export const useBookingDraft = create<BookingDraft>(() => EMPTY);

export function clearBookingDraft(): void {
  useBookingDraft.setState(EMPTY);
}
