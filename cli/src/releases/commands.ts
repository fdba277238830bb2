import { type Config, openStore, readConfig, StartError, type Store } from '@nikhaar/api';
import {
  type Audience,
  promote,
  prune,
  ReleaseError,
  readRegistry,
  releaseBuild,
  rollBack,
  withdraw,
} from '@nikhaar/shell/server';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { withBuild } from './build';
import { withCheckingApi } from './checking-api';
import { describeOutcome, describeVersions } from './describe';

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** A shell completes a folder's name with a slash. */
const remote = (text: string): string => text.replace(/\/+$/, '');

function withAudience(command: Command): Command {
  const share = (text: string): number => wholeNumber(1, 100)(text.replace(/%$/, ''));
  return command
    .option('--percent <share>', 'give it to this share of visitors, as a canary', share)
    .addOption(new Option('--preview', 'give it only to the holder of a link').conflicts('percent'));
}

/** Prints what the work gives, or why it was refused. */
async function report(work: (store: Store, config: Config) => Promise<string>): Promise<void> {
  const config = readConfig(process.env);
  try {
    console.log(await work(openStore(config), config));
  } catch (error) {
    throw error instanceof ReleaseError ? new StartError(error.message) : error;
  }
}

function release(source: string, audience: Audience): Promise<void> {
  return report(async (store, config) => {
    const { rendered, ...outcome } = await withCheckingApi(config, (api) =>
      withBuild(source, (folder) => releaseBuild(store, folder, { ...audience, api }, Date.now())),
    );
    const checked = `Checked its libraries, prefixes and pages, and rendered ${rendered} public addresses.`;
    return `${checked}\n${describeOutcome(outcome, await readRegistry(store), config)}`;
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
  withAudience(program.command('release'))
    .description('build, check and store one remote, and make it live on running servers')
    .argument('<remote>', 'a name such as mfe-booking, or a folder that holds a built remote', remote)
    .action(release);

  const moves = [
    {
      command: withAudience(program.command('promote')),
      description: 'make the canary, the preview or another stored version live, or change who gets it',
      move: promote,
    },
    {
      command: program.command('withdraw'),
      description: 'end a canary or a preview',
      move: (store, target, _, now) => withdraw(store, target, now),
    },
    {
      command: program.command('rollback'),
      description: 'end the canary if there is one, or else return to the version that was live before',
      move: (store, target, _, now) => rollBack(store, target, now),
    },
  ] satisfies { command: Command; description: string; move: typeof promote }[];

  for (const { command, description, move } of moves) {
    command
      .description(description)
      .argument('<remote>', 'a name such as mfe-booking', remote)
      .argument('[version]')
      .action((name: string, version: string | undefined, audience: Audience) =>
        report(async (store, config) => {
          const outcome = await move(store, { name, version }, audience, Date.now());
          return describeOutcome(outcome, await readRegistry(store), config);
        }),
      );
  }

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
