// Booking and moving a visit, online and at the desk, and the diary.

export { insertDeskVisit } from './desk/book-at-desk';
export { placeNamed } from './desk/place-at-desk';
export { deskRoutes } from './desk/routes';
export { reopenVisits } from './desk/undo-settlement';
export { loadRota, type Rota, shiftsOn } from './diary/rota';
export { diaryRoutes } from './diary/routes';
export { strandedReasons } from './diary/stranded';
export { coverWarnings, type Work } from './diary/warnings';
export { otherName, refuseChangedPrice, salonOpenTo } from './online/book';
export { refuseOverlap, refuseTooMany } from './online/customer-limits';
export { refusePastCutoff } from './online/move';
export { repeatRoutes, repeatVisit } from './repeats/routes';
export { bookingRoutes } from './routes';
