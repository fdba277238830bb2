import { create } from 'zustand';

/** What a customer typed into the booking form. Their choices of service and time live in the address. */
export interface BookingDraft {
  phone: string;
  forName: string;
  note: string;
}

const EMPTY: BookingDraft = { phone: '', forName: '', note: '' };

export const useBookingDraft = create<BookingDraft>(() => EMPTY);

export function clearBookingDraft(): void {
  useBookingDraft.setState(EMPTY);
}
