import { remoteBuilds } from '../rspack.base.js';

export default remoteBuilds(
  import.meta.dirname,
  ['/how-it-works', '/business', '/about', '/contact', '/privacy', '/terms', '/cookies'].map((prefix) => ({
    prefix,
  })),
);
