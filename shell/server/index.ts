// The command reaches releases through here, so that remotes run on this bundle's copy of each shared library.
import * as releases from '@nikhaar/releases';
import { ownShell } from './own-shell';

export {
  type Audience,
  builtRelease,
  knownRemote,
  type Outcome,
  PREVIEW_DAYS,
  prune,
  type Release,
  ReleaseError,
  readBuild,
  readRegistry,
  type Scripts,
  withdraw,
} from '@nikhaar/releases';
export { createWeb, type Sources, type WebOptions } from './web';

export const adoptBuilds = releases.adoptBuilds.bind(null, ownShell);
export const releaseBuild = releases.releaseBuild.bind(null, ownShell);
export const promote = releases.promote.bind(null, ownShell);
export const rollBack = releases.rollBack.bind(null, ownShell);
