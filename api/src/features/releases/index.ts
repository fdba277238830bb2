// The remotes' versions and page errors, for admins.

export { releaseRoutes } from './routes';
