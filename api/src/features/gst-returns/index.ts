// A month's documents as an accountant wants them. It only reads.

export { gstReturnRoutes } from './routes';
