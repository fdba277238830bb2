// Booking and moving a visit, online and at the desk, and the diary.

export { deskRoutes } from './desk/routes';
export { reopenVisits } from './desk/undo-settlement';
export { loadRota, shiftsOn } from './diary/rota';
export { diaryRoutes } from './diary/routes';
export { strandedReasons } from './diary/stranded';
export { bookingRoutes } from './routes';
