// Visits as calendar files and feeds.

export { feedRoutes } from './feed-routes';
export { calendarRoutes } from './routes';
export { eventOf } from './visit-event';
