import { randomBytes } from 'node:crypto';
import { StartError, StoreError } from '@nikhaar/api';
import { isApiError, PRODUCT_NAME } from '@nikhaar/contract';
import { Argument, Command, Option } from 'commander';
import project from '../../package.json';
import { backupCommand, restoreCommand } from './backup';
import { checkBooksCommand } from './check-books';
import { createAdmin } from './create-admin';
import { doctorCommand } from './doctor';
import { HELP_FOOTER } from './help-footer';
import { migrateCommand } from './migrate';
import { addReleaseCommands } from './releases/commands';
import { resetSecondFactorCommand } from './reset-second-factor';
import { PARTS, start } from './start';

export async function run(args: string[]): Promise<void> {
  const program = new Command('nikhaar')
    .description(`Runs ${PRODUCT_NAME}. Settings come from the environment.`)
    .version(project.version)
    .showHelpAfterError('Add --help for usage.')
    .addHelpText('after', HELP_FOOTER);

  program
    .command('start')
    .description('migrate the database and serve the site')
    .addArgument(
      new Argument('[part]', 'everything, the API alone, or the web server alone (which needs API_URL)')
        .choices(PARTS)
        .default('all'),
    )
    .option('--local', 'unless DEMO is set, be a demo when on the embedded database and a loopback HOST')
    .addOption(new Option('--dev <packages...>', 'how `npm run dev` serves its builds').hideHelp())
    .addOption(new Option('--beside', 'how `npm run dev` works beside a deployed site').hideHelp())
    .action(start);

  program
    .command('migrate')
    .description('bring the database up to date and exit; safe beside other processes')
    .action(migrateCommand);

  program
    .command('doctor')
    .description('try the database, the store and each channel of messages, and say what is wrong')
    .option('--email <address>', 'also send a trial e-mail there')
    .option('--phone <number>', 'also send a trial code there, by SMS and by WhatsApp')
    .action(doctorCommand);

  program
    .command('push-key')
    .description('print a new value for VAPID_PRIVATE_KEY, which turns on Web Push')
    .action(() => console.log(randomBytes(32).toString('base64url')));

  program
    .command('backup')
    .description('save the database, uploads and released remotes, even while the site is serving')
    .argument('<file>', 'the .tar.gz to create')
    .action(backupCommand);

  program
    .command('restore')
    .description('fill an empty database, embedded or MySQL, from a backup of either')
    .argument('<file>', 'a file made by backup')
    .option('--check', 'only check that the file is whole and can be restored')
    .action(restoreCommand);

  program
    .command('check-books')
    .description(
      'compare daily totals, stock and balances with their ledgers; safe while the site is serving',
    )
    .option('--mend', 'write again those that differ')
    .action(checkBooksCommand);

  program
    .command('create-admin')
    .description('create an admin, with the password in ADMIN_PASSWORD or else a random one')
    .requiredOption('--username <username>', 'what the admin logs in with')
    .requiredOption('--email <address>', 'where a password reset is sent')
    .option('--name <name>', 'the name shown on the site', 'Admin')
    .action(createAdmin);

  program
    .command('reset-second-factor')
    .description('turn off the second factor of somebody who has lost it, and end their sessions')
    .argument('<account>', 'their username or e-mail address')
    .action(resetSecondFactorCommand);

  addReleaseCommands(program);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof StartError || error instanceof StoreError || isApiError(error))) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
