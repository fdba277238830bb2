// The desk's list of clients, their notes and messages, and putting their records right.

export { clientMessageRoutes } from './message-routes';
export { takeCorrectedName } from './name-visits';
export { clientNoteRoutes } from './note-routes';
export { clientReachRoutes } from './reach-routes';
export { clientRoutes } from './routes';
