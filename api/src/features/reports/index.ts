// An owner's figures and dashboard.

export { dashboardRoutes } from './dashboard/routes';
export { reportRoutes } from './routes';
export { waysFoundRoutes } from './ways-found';
