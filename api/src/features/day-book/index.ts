// Money by the day on which it moved: the drawer, its closes, expenses and the month.

export { closeBook } from './close-day';
export { dayBookData } from './personal-data';
export { dayBookRoutes } from './routes';
