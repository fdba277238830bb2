// A salon's records as CSV files.

export { exportRoutes } from './routes';
