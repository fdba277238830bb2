// Booking and moving a visit, online and at the desk, and the diary.

export { placeWith } from './desk/place-at-desk';
export { deskRoutes } from './desk/routes';
export { reopenVisits } from './desk/undo-settlement';
export { loadRota, type Rota, shiftsOn } from './diary/rota';
export { diaryRoutes } from './diary/routes';
export { strandedReasons } from './diary/stranded';
export { coverWarnings, type Work } from './diary/warnings';
export { bookingRoutes } from './routes';
