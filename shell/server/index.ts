// The command reaches releases through here, bound to this shell.
import * as releases from '@nikhaar/releases';
import { ownShell } from './own-shell';

export {
  type Audience,
  afterHandOvers,
  type Build,
  knownRemote,
  livePrefixes,
  type Outcome,
  type PageRoute,
  type Plan,
  PREVIEW_DAYS,
  prune,
  type Release,
  ReleaseError,
  readBuild,
  readRegistry,
  recordedCalls,
  retire,
  type Scripts,
  type Trials,
  watchCanary,
  withdraw,
} from '@nikhaar/releases';
export { routeAt } from '../src/remotes/find-page';
export { createWeb, type Sources, type WebOptions } from './web';

export const adoptBuilds = releases.adoptBuilds.bind(null, ownShell);
export const builtRelease = releases.builtRelease.bind(null, ownShell);
export const releaseBuild = releases.releaseBuild.bind(null, ownShell);
export const promote = releases.promote.bind(null, ownShell);
export const rollBack = releases.rollBack.bind(null, ownShell);
