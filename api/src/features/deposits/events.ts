import type { EventKind } from '../../platform/events';
import type { VisitRow } from '../visits';
import type { DepositRow } from './deposit-rows';

export interface DepositNews {
  /**
   * `unseen` is `due` for a booking whose page showed no deposit. `refunding` is money that Razorpay is sending
   * back, and `owed` is money that the desk has to.
   */
  kind: 'due' | 'unseen' | 'claimed' | 'rejected' | 'paid' | 'refunding' | 'owed';
  deposit: Pick<DepositRow, 'token' | 'due_at'>;
  /** The visit that it is about, with its parts. */
  visit: VisitRow;
  amount: number;
  now: number;
}

export const depositChanged: EventKind<DepositNews> = { name: 'depositChanged' };
