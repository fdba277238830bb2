import { type Config, openStore, readConfig, StartError, type Store } from '@nikhaar/api';
import {
  type Audience,
  livePrefixes,
  type Outcome,
  promote,
  prune,
  ReleaseError,
  readRegistry,
  releaseBuild,
  retire,
  rollBack,
  watchCanary,
  withdraw,
} from '@nikhaar/shell/server';
import type { Command } from 'commander';
import { stopSignal } from '../serve/shutdown';
import { withBuild } from './build';
import { describeOutcome, describeVersions } from './describe';
import { type RolloutOptions, remote, rolloutOf, wholeNumber, withRollout } from './options';
import { withTrials } from './trials';

type Work<Result> = (store: Store, config: Config) => Promise<Result>;

/** Prints what the work gives, or why it was refused. */
async function report(work: Work<string>): Promise<void> {
  const config = readConfig(process.env);
  try {
    console.log(await work(openStore(config), config));
  } catch (error) {
    throw error instanceof ReleaseError ? new StartError(error.message) : error;
  }
}

/** Like `report`, and names the addresses that the work has left with no remote. */
function change(work: Work<string>): Promise<void> {
  return report(async (store, config) => {
    // A damaged version must not stand in the way of the command that replaces it.
    const prefixes = (): Promise<string[] | undefined> => livePrefixes(store).catch(() => undefined);
    const [before = [], said, after = before] = [
      await prefixes(),
      await work(store, config),
      await prefixes(),
    ];
    const lost = [...new Set(before)].filter((prefix) => !after.includes(prefix));
    return lost.length > 0 ? `${said}\nNo remote answers ${lost.join(', ')} now.` : said;
  });
}

function move(work: Work<Outcome>): Promise<void> {
  return change(async (store, config) =>
    describeOutcome(await work(store, config), await readRegistry(store), config),
  );
}

/** Gives a version to its first audience, and watches it from there if asked to. */
function rollOut(options: RolloutOptions, begin: (audience: Audience) => Work<Outcome>): Promise<void> {
  const { audience, plan } = rolloutOf(options);
  if (!plan) return move(begin(audience));
  return move(async (store, config) => {
    const outcome = await begin(audience)(store, config);
    const { name, version, withdrawn } = outcome;
    if (withdrawn) console.log(`${name} ${withdrawn} is withdrawn.`);
    const verdict = await watchCanary(store, outcome, {
      ...plan,
      signal: stopSignal(),
      say: console.log,
    });
    if (verdict.outcome !== 'promoted')
      throw new ReleaseError(`${name} ${version} was ${verdict.outcome}. ${verdict.reason}`);
    return { ...outcome, withdrawn: undefined };
  });
}

function release(source: string, options: RolloutOptions & { browser: boolean }): Promise<void> {
  return rollOut(options, (audience) => async (store, config) => {
    const { rendered, ...outcome } = await withBuild(source, (folder) =>
      withTrials({ config, store, folder, usesBrowser: options.browser }, (trials) =>
        releaseBuild(store, folder, { ...audience, ...trials }, Date.now()),
      ),
    );
    console.log(
      `Checked its libraries, tokens, calls, prefixes, links and pages, and rendered ${rendered} public addresses.`,
    );
    return outcome;
  });
}

function retireRemote(name: string): Promise<void> {
  return change(async (store) => {
    await retire(store, name, Date.now());
    return `${name} is retired, and its links are gone. A rollback or a release brings it back.`;
  });
}

function pruneVersions(options: { keep: number; days: number; dryRun?: boolean }): Promise<void> {
  return report(async (store) => {
    const removed = await prune(store, { ...options, rollbacks: options.keep }, Date.now());
    const verb = options.dryRun ? 'Would remove' : 'Removed';
    return removed.map(({ name, version }) => `${verb} ${name} ${version}`).join('\n') || 'Nothing to prune.';
  });
}

export function addReleaseCommands(program: Command): void {
  const ofVersion = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument('<remote>', 'a name such as mfe-booking', remote)
      .argument('[version]');

  withRollout(program.command('release'))
    .description('build, check and store one remote, and make it live on running servers')
    .argument('<remote>', 'a name such as mfe-booking, or a folder that holds a built remote', remote)
    .option('--no-browser', 'do not open its pages in a browser')
    .action(release);

  withRollout(
    ofVersion(
      'promote',
      'make the canary, the preview or another stored version live, or change who gets it',
    ),
  ).action((name: string, version: string | undefined, options: RolloutOptions) =>
    rollOut(options, (audience) => (store) => promote(store, { name, version }, audience, Date.now())),
  );

  ofVersion('withdraw', 'end a canary or a preview').action((name: string, version?: string) =>
    move((store) => withdraw(store, { name, version }, Date.now())),
  );

  ofVersion(
    'rollback',
    'end the canary if there is one, or else return to the version that was live before',
  ).action((name: string, version?: string) =>
    move((store) => rollBack(store, { name, version }, Date.now())),
  );

  program
    .command('retire')
    .description('take a remote off the site, with its links')
    .argument('<remote>', 'a name such as mfe-booking', remote)
    .action(retireRemote);

  program
    .command('versions')
    .description('list the stored versions of every remote, or of one')
    .argument('[remote]', 'a name such as mfe-booking', remote)
    .action((name?: string) => report(async (store) => describeVersions(await readRegistry(store), name)));

  program
    .command('prune')
    .description('remove old versions, but never a live, staged or recently replaced one')
    .option('--keep <count>', 'how many steps of rollback stay possible', wholeNumber(0, 1000), 3)
    .option('--days <count>', 'how long a replaced version stays, for open tabs', wholeNumber(1, 3650), 7)
    .option('--dry-run', 'only list what would go')
    .action(pruneVersions);
}
