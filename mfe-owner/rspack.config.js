import { remoteBuilds } from '../rspack.base.js';

export default remoteBuilds(import.meta.dirname, [
  { prefix: '/dashboard', roles: ['salon_owner'], frame: 'dashboard' },
]);
