// Reading a salon's menu, products, clients, bookings and balances from its own files.

export { importsData } from './personal-data';
export { importRoutes } from './routes';
