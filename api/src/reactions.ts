// What each event sets off. Reactions run from top to bottom, inside the transaction of the change itself.
import { type Emit, emitterOf, on } from './events';
import { issuePlainReceipt } from './features/checkout/receipt';
import { undoCheckout } from './features/checkout/undo-checkout';
import { takeCorrectedName } from './features/clients/name-visits';
import { announce, announceBooking, announceToNewClient } from './features/messages/announce';
import { tellOfReview } from './features/messages/tell-owner';
import { rewardReferral, withdrawReferralReward } from './features/referrals/reward';
import { reviewWritten } from './features/reviews/events';
import { refuseUndoIfReviewed } from './features/reviews/managed-reviews';
import { salonUnlisted } from './features/salons/events';
import {
  settlementUndoing,
  settlementUndone,
  visitBooked,
  visitCancelled,
  visitCompleted,
  visitConfirmed,
  visitGivenAway,
  visitMissed,
  visitMoved,
} from './features/visits/events';
import { cancelUpcoming } from './features/visits/status';

// biome-ignore format: one reaction a line reads as a list
export const emit: Emit = emitterOf([
  on(visitBooked, announceBooking),
  on(visitConfirmed, announce),
  on(visitMoved, announce),
  on(visitCancelled, announce),
  on(visitMissed, announce),
  on(visitGivenAway, announceToNewClient),

  on(visitCompleted,
    announce,
    rewardReferral,
    issuePlainReceipt,
  ),

  on(settlementUndoing, refuseUndoIfReviewed),
  on(settlementUndone,
    announce,
    takeCorrectedName,
    withdrawReferralReward,
    undoCheckout,
  ),

  on(salonUnlisted, cancelUpcoming),
  on(reviewWritten, tellOfReview),
]);
