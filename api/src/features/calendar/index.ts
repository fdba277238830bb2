// Visits as calendar files and feeds.

export { feedRoutes } from './feed-routes';
export { calendarData } from './personal-data';
export { calendarRoutes } from './routes';
export { eventOf } from './visit-event';
