// Today's walk-ins who have no time yet, and the wait that a salon shows the public.

export { followDiary } from './public-wait';
export { queueData } from './queue-row';
export { queueRoutes } from './routes';
