import { remoteBuilds } from '../rspack.base.js';

export default remoteBuilds(import.meta.dirname, [
  { prefix: '/' },
  { prefix: '/find-salons' },
  { prefix: '/salons' },
  { prefix: '/salons-in' },
  { prefix: '/salon' },
]);
