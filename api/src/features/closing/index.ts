// Closing an account, and exporting and erasing its personal data.

export { closingRoutes } from './routes';
export { tidy } from './tidy';
