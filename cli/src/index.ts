import { StartError } from '@nikhaar/api';
import { isApiError, PRODUCT_NAME } from '@nikhaar/contract';
import { Argument, Command } from 'commander';
import { createAdmin } from './create-admin';
import { PARTS, start } from './start';

export async function run(args: string[]): Promise<void> {
  const program = new Command('nikhaar').description(
    `Runs ${PRODUCT_NAME}. Settings come from the environment.`,
  );

  program
    .command('start')
    .description('migrate the database and serve the site')
    .addArgument(
      new Argument('[part]', 'everything, the API alone, or the web server alone (which needs API_URL)')
        .choices(PARTS)
        .default('all'),
    )
    .option('--local', 'unless DEMO is set, be a demo when on the embedded database and a loopback HOST')
    .action(start);

  program
    .command('create-admin')
    .description('create an admin, with the password in ADMIN_PASSWORD or else a random one')
    .requiredOption('--username <username>')
    .requiredOption('--email <address>')
    .option('--name <name>', 'the name shown on the site', 'Admin')
    .action(createAdmin);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof StartError || isApiError(error))) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
