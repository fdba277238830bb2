export { adoptBuilds } from './adopt';
export { readBuild, versionOf } from './builds/build-folder';
export { MANIFEST_FILE } from './builds/manifest';
export { shareScope } from './builds/server-build';
export type { Host } from './host';
export {
  type Audience,
  knownRemote,
  type Outcome,
  promote,
  releaseBuild,
  rollBack,
  withdraw,
} from './operations';
export { prune } from './prune';
export { readRegistry } from './registry-file';
export { builtRelease, type Release, remoteOf, type Scripts } from './release';
export { type Delivery, liveReleases, releasesFor } from './serving/audience';
export { followRegistry } from './serving/follow-registry';
export { previewLinks } from './serving/preview';
export { remoteFiles } from './serving/remote-files';
export { ReleaseError, type Store } from './store';
export { PREVIEW_DAYS } from './transitions';
