// `node scripts/build-remote.js <name> <folder>`: how `nikhaar release` builds, leaving every `dist` as it is.
import { buildPackage } from './build-package.js';

const [name = '', folder] = process.argv.slice(2);
await buildPackage(name, folder);
