export { adoptBuilds } from './adopt';
export { type Build, readBuild, readOrigin, versionOf } from './builds/build-folder';
export { recordedCalls } from './builds/check-calls';
export { MANIFEST_FILE } from './builds/manifest';
export type { Host } from './host';
export {
  type Audience,
  knownRemote,
  livePrefixes,
  type Outcome,
  promote,
  releaseBuild,
  retire,
  rollBack,
  type Trials,
  withdraw,
} from './operations';
export { prune } from './prune';
export { readRegistry } from './registry-file';
export { builtRelease, type Release, type RunnableRelease, remoteOf, type Scripts } from './release';
export type { PageRoute } from './rendering/messages';
export { serveTasks } from './rendering/serve-tasks';
export { type RemoteRoute, shareScope } from './rendering/server-build';
export { type Delivery, liveReleases, releasesFor } from './serving/audience';
export { followRegistry } from './serving/follow-registry';
export { afterHandOvers } from './serving/hand-over';
export { previewLinks } from './serving/preview';
export { remoteFiles } from './serving/remote-files';
export { setCookie } from './serving/set-cookie';
export { ReleaseError, type Store } from './store';
export { PREVIEW_DAYS } from './transitions';
export { countSightings } from './watch/sightings';
export { type Plan, watchCanary } from './watch/watch';
