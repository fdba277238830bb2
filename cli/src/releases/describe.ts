import type { Config } from '@nikhaar/api';
import {
  type BuildOrigin,
  type ReleaseRegistry,
  type RemoteRecord,
  stateOfVersion,
  TIME_ZONE,
} from '@nikhaar/contract';
import { knownRemote, type Outcome, PREVIEW_DAYS } from '@nikhaar/shell/server';

const IST = new Intl.DateTimeFormat('sv-SE', {
  timeZone: TIME_ZONE,
  dateStyle: 'short',
  timeStyle: 'short',
});

function siteOf({ publicUrl, host, port }: Config): string {
  return publicUrl ?? `http://${/^(0\.0\.0\.0|.*:.*)$/.test(host) ? 'localhost' : host}:${port}`;
}

function stateNow(
  { name, version, before, previewLink }: Outcome,
  remote: RemoteRecord,
  config: Config,
): string[] {
  const { live, canary } = remote;
  if (previewLink) {
    return [
      `${name} ${version} can be previewed for ${PREVIEW_DAYS} days by whoever holds this link, which is shown only now:`,
      siteOf(config) + previewLink,
    ];
  }
  if (canary?.version === version) return [`${name} ${version} goes to ${canary.percent}% of visitors.`];
  if (!live) return [];
  if (live === before) return [`${name} ${live} stays live.`];
  return [`${name} ${live} is live${before ? `, in place of ${before}` : ''}.`];
}

export function describeOutcome(outcome: Outcome, registry: ReleaseRegistry, config: Config): string {
  const { name, withdrawn } = outcome;
  return [
    ...(withdrawn ? [`${name} ${withdrawn} is withdrawn.`] : []),
    ...stateNow(outcome, knownRemote(registry, name), config),
    ...(registry.shell
      ? []
      : ['No server has started on this store yet. Check DATA_DIR if you expected one.']),
  ].join('\n');
}

function noteOn(remote: RemoteRecord, version: string): string {
  const state = stateOfVersion(remote, version, Date.now());
  if (state === 'canary') return `canary, ${remote.canary?.percent}% of visitors`;
  if (state !== 'stored') return state;
  return version === remote.earlier[0] ? 'a rollback returns here' : '';
}

function describeOrigin({ commit, author, committedAt, hasChanges }: BuildOrigin): string {
  const changes = hasChanges ? ', with uncommitted changes' : '';
  return `Commit ${commit.slice(0, 10)} by ${author}, ${IST.format(committedAt)} IST${changes}`;
}

export function describeVersions(registry: ReleaseRegistry, only?: string): string {
  const lines = (only ? [only] : Object.keys(registry.remotes).sort()).flatMap((name) => {
    const remote = knownRemote(registry, name);
    const rows = remote.versions.flatMap(({ version, storedAt, origin, note }) => [
      [`  ${version}`, `${IST.format(storedAt)} IST`, noteOn(remote, version)].join('  ').trimEnd(),
      ...(origin ? [`    ${describeOrigin(origin)}`] : []),
      ...(note ? [`    ${note}`] : []),
    ]);
    return [remote.isRetired ? `${name} (retired)` : name, ...rows];
  });
  return lines.join('\n') || 'No remote is stored yet. Start a server, or release one.';
}
