// What each event sets off. Reactions run from top to bottom, inside the transaction of the change itself.
// `announce` queues the messages, and sets the alarms for reminders and the invitation to review.

import { reopenVisits } from './features/booking';
import { takeCorrectedName } from './features/client-book';
import { copyDepositRules, depositChanged, returnDeposit, stopAwaiting } from './features/deposits';
import {
  announce,
  announceBooking,
  announceToNewClient,
  tellOfBill,
  tellOfDeposit,
  tellOfReview,
} from './features/notifications';
import { copyPackages } from './features/packages';
import { earnCommission, takeBackCommission } from './features/pay';
import { copyProducts } from './features/products';
import { rewardReferral, withdrawReferralReward } from './features/referrals';
import { refuseUndoIfReviewed, reviewWritten } from './features/reviews';
import { billAsQuoted, linesSold, linesTakenBack, saleVoided, voidSaleOfVisit } from './features/sales';
import { salonCopied, salonUnlisted } from './features/salon';
import { tellStylists } from './features/stylists';
import { copyTax } from './features/tax';
import {
  cancelUpcoming,
  settlementUndoing,
  settlementUndone,
  visitBooked,
  visitCancelled,
  visitCompleted,
  visitConfirmed,
  visitGivenAway,
  visitMissed,
  visitMoved,
} from './features/visits';
import { type Emit, emitterOf, on } from './platform/events';

// biome-ignore format: one reaction a line reads as a list
export const emit: Emit = emitterOf([
  on(visitBooked, announceBooking, tellStylists),
  on(visitConfirmed, announce, tellStylists, stopAwaiting),
  on(visitMoved, announce, tellStylists),
  on(visitCancelled, announce, tellStylists, stopAwaiting, returnDeposit),
  on(visitMissed, announce, stopAwaiting),
  on(visitGivenAway, announceToNewClient),

  // What a completion does here, an undo must take back below.
  on(visitCompleted,
    announce,
    stopAwaiting,
    rewardReferral,
    billAsQuoted,
  ),

  on(settlementUndoing, refuseUndoIfReviewed),
  on(settlementUndone,
    announce,
    takeCorrectedName,
    withdrawReferralReward,
    voidSaleOfVisit,
  ),
  on(saleVoided, reopenVisits),
  on(linesSold, earnCommission, tellOfBill),
  on(linesTakenBack, takeBackCommission),

  on(depositChanged, tellOfDeposit),
  on(salonCopied, copyTax, copyProducts, copyPackages, copyDepositRules),
  on(salonUnlisted, cancelUpcoming),
  on(reviewWritten, tellOfReview),
]);
