import { buildStale } from './build-package.js';

await buildStale();
