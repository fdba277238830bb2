import type { Knex } from 'knex';
import { StartError } from '../config/config';
import { type Backfill, backfillOf, type Report } from './backfill';
import { isMysql } from './dialect';
import { appliedMigrations, beginStep, createLog, nextBatch, noteApplied } from './migration-log';
import * as accounts from './migrations/001-accounts';
import * as salons from './migrations/002-salons';
import * as visits from './migrations/003-visits';
import * as money from './migrations/004-money';
import * as messages from './migrations/005-messages';
import * as requestKeys from './migrations/006-request-keys';
import * as clientAliases from './migrations/007-client-aliases';
import * as signIn from './migrations/008-sign-in';
import * as invitations from './migrations/009-invitations-and-deleted-services';
import * as till from './migrations/010-till';
import * as receiptsToSales from './migrations/011-receipts-to-sales';
import * as dropReceipts from './migrations/012-drop-receipts';
import * as premiumTax from './migrations/013-premium-tax';
import * as packages from './migrations/014-packages';
import * as staffPay from './migrations/015-staff-pay';
import * as loginRights from './migrations/016-login-rights';
import * as clientCare from './migrations/017-client-care';
import * as movingIn from './migrations/018-moving-in';
import * as language from './migrations/019-language';
import * as channels from './migrations/020-channels';
import * as phoneSignIn from './migrations/021-phone-sign-in';
import * as deposits from './migrations/022-deposits';
import * as beingFound from './migrations/023-being-found';
import * as push from './migrations/024-push';
import * as holds from './migrations/025-holds';
import * as planning from './migrations/026-planning';
import * as recentWrites from './migrations/027-recent-writes';
import * as coveringIndexes from './migrations/028-covering-indexes';
import { withStartLock } from './start-lock';
import { withoutForeignKeys } from './tables';

export interface Migration {
  /** Runs again from its start after a kill, so it changes tables and rows only by steps that can resume. */
  up: (knex: Knex, backfill: Backfill) => Promise<void>;
}

// Listed here, not found on disk, so that the bundled server carries them.
const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-salons': salons,
  '003-visits': visits,
  '004-money': money,
  '005-messages': messages,
  '006-request-keys': requestKeys,
  '007-client-aliases': clientAliases,
  '008-sign-in': signIn,
  '009-invitations-and-deleted-services': invitations,
  '010-till': till,
  '011-receipts-to-sales': receiptsToSales,
  '012-drop-receipts': dropReceipts,
  '013-premium-tax': premiumTax,
  '014-packages': packages,
  '015-staff-pay': staffPay,
  '016-login-rights': loginRights,
  '017-client-care': clientCare,
  '018-moving-in': movingIn,
  '019-language': language,
  '020-channels': channels,
  '021-phone-sign-in': phoneSignIn,
  '022-deposits': deposits,
  '023-being-found': beingFound,
  '024-push': push,
  '025-holds': holds,
  '026-planning': planning,
  '027-recent-writes': recentWrites,
  '028-covering-indexes': coveringIndexes,
};

export const MIGRATION_NAMES = Object.keys(MIGRATIONS);

const silent: Report = () => {};

export async function refuseNewerDatabase(db: Knex): Promise<void> {
  const unknown = (await appliedMigrations(db)).find((name) => !MIGRATION_NAMES.includes(name));
  if (unknown)
    throw new StartError(
      `A newer release has migrated the database (${unknown}). Upgrade, or restore a backup.`,
    );
}

/** Applies those of the given migrations that the database lacks. The caller holds the start lock. */
export async function applyMigrations(
  db: Knex,
  migrations: [string, Migration][],
  report = silent,
): Promise<void> {
  const applied = await appliedMigrations(db);
  const missing = migrations.filter(([name]) => !applied.includes(name));
  if (missing.length === 0) return;
  await createLog(db);
  const batch = await nextBatch(db);

  for (const [name, { up }] of missing) {
    // A new database has nothing to wait for.
    if (applied.length > 0) report(`Migrating the database: ${name}`);
    const run = async (knex: Knex): Promise<void> => {
      await beginStep(knex, { migration: name, step: 0 });
      await up(knex, backfillOf(knex, name, report));
      await noteApplied(knex, name, batch);
    };
    // SQLite can undo a change of tables, so there a migration is all or nothing. It changes some by copying them.
    await (isMysql(db) ? run(db) : withoutForeignKeys(db, run));
  }
}

/** Brings the database up to its first `count` migrations. The caller holds the start lock. */
export async function migrateTo(db: Knex, count = MIGRATION_NAMES.length, report?: Report): Promise<void> {
  await refuseNewerDatabase(db);
  await applyMigrations(db, Object.entries(MIGRATIONS).slice(0, count), report);
}

/** Applies the migrations that the database lacks. */
export function migrate(db: Knex, report?: Report): Promise<void> {
  return withStartLock(db, () => migrateTo(db, undefined, report));
}
