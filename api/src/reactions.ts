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
import { followDiary } from './features/queue';
import { rewardReferral, withdrawReferralReward } from './features/referrals';
import { refuseUndoIfReviewed, reviewWritten } from './features/reviews';
import { billAsQuoted, linesSold, linesTakenBack, saleVoided, voidSaleOfVisit } from './features/sales';
import { roomsChanged, salonCopied, salonUnlisted } from './features/salon';
import { tellStylists } from './features/stylists';
import { copyTax } from './features/tax';
import {
  bookingBegun,
  cancelUpcoming,
  followRooms,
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
import { offerFreedTime, offerFreeTimes, takeUp } from './features/waitlist';
import { type Emit, emitterOf, on } from './platform/events';

// biome-ignore format: one reaction a line reads as a list
export const emit: Emit = emitterOf([
  on(bookingBegun, offerFreeTimes),
  on(visitBooked, announceBooking, tellStylists, takeUp, followDiary),
  on(visitConfirmed, announce, tellStylists, stopAwaiting),
  on(visitMoved, announce, tellStylists, takeUp, offerFreedTime, followDiary),
  on(visitCancelled, announce, tellStylists, stopAwaiting, returnDeposit, offerFreedTime, followDiary),
  on(visitMissed, announce, stopAwaiting, followDiary),
  on(visitGivenAway, announceToNewClient),

  // What a completion does here, an undo must take back below.
  on(visitCompleted,
    announce,
    stopAwaiting,
    rewardReferral,
    billAsQuoted,
    followDiary,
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
  on(roomsChanged, followRooms),
  on(salonUnlisted, cancelUpcoming),
  on(reviewWritten, tellOfReview),
]);
