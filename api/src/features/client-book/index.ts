// The desk's list of clients, and putting their records right.

export { takeCorrectedName } from './name-visits';
export { clientRoutes } from './routes';
