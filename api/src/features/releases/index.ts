// The remotes' versions and page errors, for admins.

export { releasesData } from './personal-data';
export { releaseRoutes } from './routes';
