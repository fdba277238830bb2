import { BALANCE_KINDS, type BalanceKind, readCode } from '@nikhaar/contract';
import type { Knex } from 'knex';
import { searchKeyOf } from '../../../platform/db/key';
import { keyHashOf, type Mark, marksOf, pairOff } from '../moving-in/marks';
import type { BalanceLine } from './read-balance';

export function keyHashOfBalance(line: BalanceLine): string {
  return keyHashOf(line, line.kind, searchKeyOf(line.service ?? ''), readCode(line.code ?? ''));
}

/** The lines that an earlier import brought, whatever has been spent or paid since. The surest likeness pairs first. */
export async function importedBefore(
  db: Knex,
  salonId: number,
  lines: BalanceLine[],
): Promise<Map<BalanceLine, Mark>> {
  const stored = await marksOf(db, salonId, BALANCE_KINDS);
  const marks = stored.toSorted((a, b) => Number(!a.record_id) - Number(!b.record_id));
  const keys = new Map(lines.map((line) => [line, keyHashOfBalance(line)]));
  const pairs = new Map<BalanceLine, Mark>();
  pairOff(pairs, [lines, (line) => line.line_hash], [marks, (mark) => mark.line_hash]);
  pairOff(
    pairs,
    [lines, (line) => `${keys.get(line)} ${line.balance}`],
    [marks, (mark) => `${mark.key_hash} ${mark.amount}`],
  );
  pairOff(pairs, [lines, (line) => keys.get(line)], [marks, (mark) => mark.key_hash]);
  return pairs;
}

/** A balance that a client has here. */
export interface Held {
  id: number;
  kind: BalanceKind;
  client_id: number;
  service_id: number | null;
  amount: number;
  isImported: boolean;
}

/** Each package, each imported due, and what each client owes in all. */
export async function heldAt(db: Knex, salon_id: number): Promise<Held[]> {
  const packages: (Held & { sale_id: number | null })[] = await db('client_packages')
    .select('id', 'kind', 'client_id', 'service_id', 'sale_id', 'remaining as amount')
    .where({ salon_id })
    .where((either) => either.where('remaining', '>', 0).orWhereNull('sale_id'));
  type Due = Pick<Held, 'id' | 'client_id' | 'amount'>;
  const dues = (): Knex.QueryBuilder => db('due_entries').where({ salon_id });
  const opened: Due[] = await dues().select('id', 'client_id', 'amount').where('kind', 'opening');
  const owed: Due[] = await dues().select('client_id').sum({ amount: 'amount' }).groupBy('client_id');
  const due = { kind: 'due', service_id: null } as const;
  const hasOpened = new Set(opened.map(({ client_id }) => client_id));
  return [
    ...packages.map((held) => ({ ...held, isImported: held.sale_id === null })),
    ...opened.map((held) => ({ ...held, ...due, isImported: true })),
    ...owed
      .filter(({ client_id }) => !hasOpened.has(client_id))
      .map((held) => ({ ...held, ...due, id: 0, isImported: false })),
  ];
}

/** Every code by which one of the salon's gift cards is known. */
export async function codesAt(db: Knex, salon_id: number): Promise<Set<string>> {
  const cards: { code: string; old_code_key: string | null }[] = await db('gift_cards')
    .select('code', 'old_code_key')
    .where({ salon_id });
  return new Set(cards.flatMap(({ code, old_code_key }) => [code, old_code_key ?? code]));
}
