import { BALANCE_LABELS } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { inTurns } from '../../../platform/db/batches';
import { insertMany } from '../../../platform/db/insert-many';
import { openBalance, sharePackage } from '../../packages';
import { openCard } from '../../prepaid';
import { openDue } from '../../sales';
import type { SalonRow, ServiceRow } from '../../salon';
import { type Holder, newAmong, storeHolders } from '../moving-in/holders';
import { MARKS } from '../moving-in/marks';
import { keyHashOfBalance } from './earlier-balances';
import type { BalanceLine } from './read-balance';

export interface PlannedBalance {
  line: BalanceLine;
  /** A gift card is its bearer's, and has none. */
  holder?: Holder;
  service?: ServiceRow;
  relatives: Holder[];
}

/** Returns the id of the package, due or card. */
async function open(
  trx: Knex,
  salon_id: number,
  { line, holder, service, relatives }: PlannedBalance,
  source: { made_by: number; created_at: number },
): Promise<number> {
  const { kind, balance, paid, percent_off, expires_on } = line;
  if (kind === 'gift_card') {
    const card = { salon_id, amount: balance, recipient: line.name || null, old_code: line.code, expires_on };
    return openCard(trx, card, source.created_at);
  }
  const client = { salon_id, client_id: holder?.id as number };
  if (kind === 'due') return openDue(trx, client, balance, source);

  const name = line.package ?? service?.name ?? BALANCE_LABELS[kind];
  const terms = { kind, name, paid, percent_off, expires_on, size: balance, service_id: service?.id };
  const held = await openBalance(trx, { ...client, ...terms }, source);
  if (relatives.length > 0)
    await sharePackage(
      trx,
      held,
      relatives.map(({ id }) => id as number),
      source.created_at,
    );
  return held.id;
}

/** `present` are the lines that the salon has the like of. The caller holds the salon's lock. */
export async function storeBalances(
  trx: Knex,
  { salon, added, present }: { salon: SalonRow; added: PlannedBalance[]; present: BalanceLine[] },
  now: number,
  userId: number,
): Promise<void> {
  await storeHolders(trx, salon, newAmong(added.map(({ holder }) => holder)), now);
  const markOf = (line: BalanceLine, record_id: number): object => ({
    ...{ salon_id: salon.id, kind: line.kind, record_id, amount: line.balance, created_at: now },
    line_hash: line.line_hash,
    key_hash: keyHashOfBalance(line),
  });
  const marks = present.map((line) => markOf(line, 0));
  for await (const batch of inTurns(added, 30)) {
    for (const balance of batch)
      marks.push(
        markOf(balance.line, await open(trx, salon.id, balance, { made_by: userId, created_at: now })),
      );
  }
  await insertMany(trx, MARKS, marks);
}
