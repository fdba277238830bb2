import { remoteBuilds } from '../rspack.base.js';

export default remoteBuilds(import.meta.dirname, [
  // A site may still serve a version of mfe-owner that has these pages, or roll back to one.
  { prefix: '/admin', roles: ['admin'], frame: 'dashboard', takenFrom: 'mfe-owner' },
]);
