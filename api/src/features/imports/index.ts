// Reading a salon's menu and clients from its own files.

export { importRoutes } from './routes';
