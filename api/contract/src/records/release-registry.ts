import * as z from 'zod/mini';

/** Where the store keeps the registry. The shell's server writes it, and the API reads it for admins. */
export const REGISTRY_KEY = 'remotes/registry.json';

/** Where the store keeps the scripts and source maps of every shell. */
export const SHELL_FOLDER = 'remotes/shell/';
/** Where a starting API lists its calls, for the checks of a release that cannot ask it. */
export const LIVE_CALLS_KEY = 'remotes/calls.json';

/** Fields such as `query.city` and `answer.services.price`, under calls such as `GET /api/salons/{id}`. */
export const callFields = z.record(z.string(), z.array(z.string()));
export type CallFields = z.output<typeof callFields>;

/** The commit that a build was made from. */
export const buildOrigin = z.object({
  commit: z.string(),
  author: z.string(),
  committedAt: z.int(),
  /** Whether the checkout had changes that were not committed. */
  hasChanges: z.boolean(),
});
export type BuildOrigin = z.output<typeof buildOrigin>;

export const remoteName = z.string().check(z.regex(/^mfe-[a-z\d-]{1,36}$/, 'must look like mfe-booking'));
const versionId = z.string().check(z.regex(/^[\da-f]{12}$/, 'must be 12 hexadecimal digits'));

const storedVersion = z.object({
  version: versionId,
  storedAt: z.int(),
  /** Whether visitors have been given it. Until then its files are only for the holder of a preview link. */
  isPublic: z.boolean(),
  /** When it was last taken out of service. */
  replacedAt: z.optional(z.int()),
  origin: z.optional(buildOrigin),
  /** Why a watch or a starting server decided about it. */
  note: z.optional(z.string()),
});

const watch = z.object({
  /** Names this step's counts in the store. */
  id: z.string(),
  /** Signs its tickets. */
  secret: z.string(),
  /** Servers stop counting then, even if the command that watches has died. */
  until: z.int(),
});
export type Watch = z.output<typeof watch>;

const remoteRecord = z.object({
  /** Absent for a new remote that is only staged, and for a retired one. */
  live: z.optional(versionId),
  canary: z.optional(z.object({ version: versionId, percent: z.int(), watch: z.optional(watch) })),
  previews: z.array(z.object({ version: versionId, tokenHash: z.string(), expiresAt: z.int() })),
  /** What rollbacks return to, the next one first. */
  earlier: z.array(versionId),
  /** Newest first. */
  versions: z.array(storedVersion),
  /** The build that the last server to start came with. */
  bundled: z.optional(versionId),
  /** Versions that a command decided about, pruned ones too. A starting server leaves these where they are. */
  released: z.array(versionId),
  /** A released version that a shell could not run. The next shell that can puts it back. */
  displaced: z.optional(versionId),
  isRetired: z.optional(z.boolean()),
});
export type RemoteRecord = z.output<typeof remoteRecord>;

const shellRecord = z.object({
  version: versionId,
  origin: z.optional(buildOrigin),
  /** The libraries that it shares with remotes. */
  provides: z.record(z.string(), z.object({ version: z.string(), exports: z.array(z.string()) })),
  /** The addresses that it answers itself. */
  paths: z.array(z.string()),
  /** The CSS variables that it defines. A shell of release 0.1.0 does not say. */
  tokens: z.optional(z.array(z.string())),
});
export type ShellRecord = z.output<typeof shellRecord>;

export const releaseRegistry = z.object({
  /** The shell of the last server to start. */
  shell: z.optional(shellRecord),
  remotes: z._default(z.record(remoteName, remoteRecord), () => ({})),
});
export type ReleaseRegistry = z.output<typeof releaseRegistry>;

export const VERSION_STATES = ['live', 'canary', 'preview', 'stored'] as const;
export type VersionState = (typeof VERSION_STATES)[number];

export function stateOfVersion(remote: RemoteRecord, version: string, now: number): VersionState {
  if (version === remote.live) return 'live';
  if (version === remote.canary?.version) return 'canary';
  const isPreviewed = remote.previews.some((link) => link.version === version && link.expiresAt > now);
  return isPreviewed ? 'preview' : 'stored';
}
