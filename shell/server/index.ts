export { adoptBuilds } from './releases/adopt';
export { readBuild } from './releases/builds/build-folder';
export {
  type Audience,
  knownRemote,
  type Outcome,
  promote,
  releaseBuild,
  rollBack,
  withdraw,
} from './releases/operations';
export { prune } from './releases/prune';
export { readRegistry } from './releases/registry-file';
export { builtRelease, type Release, type Scripts } from './releases/release';
export { ReleaseError } from './releases/store';
export { PREVIEW_DAYS } from './releases/transitions';
export { createWeb, type Sources, type WebOptions } from './web';
