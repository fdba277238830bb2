// A visit's record, status and history, and the free times that visits leave.

export { type Assignment, assignmentsOf, endOfWork, spanOf, worksOf } from './assignments';
export { type KeptDiary, keptDay, keptDiariesFor, type Stamp } from './availability/kept-diaries';
export { type Diary, loadDiary } from './availability/load-diary';
export { availabilityRoutes } from './availability/routes';
export {
  bookingBegun,
  settlementUndoing,
  settlementUndone,
  type VisitChange,
  type VisitTouched,
  visitBooked,
  visitCancelled,
  visitCompleted,
  visitConfirmed,
  visitGivenAway,
  visitMissed,
  visitMoved,
} from './events';
export { recordEvent } from './history';
export {
  addHolds,
  dropHolds,
  followRooms,
  HELD_MS,
  holdVisit,
  type Ignored,
  LONGEST_HOLD_MS,
  loadHolds,
  offersTo,
  type StoredHold,
} from './holds';
export { endOf, insertVisit, quotedTotalOf } from './insert-visit';
export { pageOfVisits, readVisits } from './list';
export { visitListRoutes } from './list-routes';
export { changeVisit, loadOwnVisit, loadVisit, type OwnVisit, visitsWithParts } from './load';
export { visitIdsOf, visitsData } from './personal-data';
export { cutoffOf, presentVisit } from './present';
export { reassign, staysPut } from './reassign';
export { visitRoutes } from './routes';
export type { ShownVisit } from './shown';
export { changeStage } from './stage';
export { alreadyFinal, alreadyStarted, cancelUpcoming, changeStatus } from './status';
export { countUpcoming, upcomingAt } from './upcoming';
export { VisitEventRow, VisitItemRow, VisitRow } from './visit-rows';
export { type Move, wishForMove } from './wish';
